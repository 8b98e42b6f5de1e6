import Pegsat.Rule.Colouring
import Pegsat.Rule.Facts.Weights
import Pegsat.Rule.Regions
import Pegsat.Rule.Trees
import Pegsat.Rule.Window
/-! Facts: each is checked, and then narrows the instance without losing a solution. -/
namespace Pegsat

namespace Instance

def keepParity (i : Instance) (inside : Nat → Int) : Check Instance := do
  requireEach i.jumps fun j =>
    require (j.cost inside % 2 == 0) s!"{(j.map i.cell).name} changes the parity of a set"
  let start := total inside i.start % 2
  pure <|
    if i.goal.isOnePegAnywhere then i.keepFinishes (inside · % 2 == start)
    else if i.goal.optional.all (inside · == 0) && total inside i.goal.required % 2 != start then
      { i with goal := .empty }
    else i

def narrow (q : Question) (i : Instance) : Fact → Check Instance
  | .colouring => do
    require i.goal.isOnePegAnywhere "the colouring fact needs a goal of one peg anywhere"
    require (!q.colourings.isEmpty) "this board has no colouring"
    let start := colourClass q.colourings q.pegs
    pure (i.keepFinishes fun finish => colourClass q.colourings [i.cell finish] == start)
  | .parity cells => do
    let set ← cells.mapM i.numberOf
    i.keepParity fun cell => if cell ∈ set then 1 else 0
  | .trees trees => do pure (i.keepJumps (← Trees.usable i trees))
  | .regions regions => Regions.record i regions
  | fact => narrowByWeights (total ·.at i.start) i fact

/-- The question on its window, or else on its finite board, narrowed by the facts. -/
def of (q : Question) (window : Option (List Cell)) (facts : List Fact) : Check Instance := do
  let cells ← Window.orHoles q.board q.pegs (.all q.pegs) window
  facts.foldlM (narrow q) (← Instance.on q cells)

variable {i narrowed : Instance} {q : Question} {game : List (Jump Cell)} {numbered : List (Jump Nat)}

private theorem Mirrors.keepParity {inside} (m : i.Mirrors q game numbered)
    (h : i.keepParity inside = .ok narrowed) : narrowed.Mirrors q game numbered := by
  simp only [Instance.keepParity, bind_ok, requireEach_ok, require_ok, beq_iff_eq, pure_ok] at h
  obtain ⟨_, even, rfl⟩ := h
  have even j played := even j (m.solved.isGame.allowed j played)
  split
  next one => exact m.keepFinishes one fun finish left => by simpa using left.same_parity even
  split
  next wrong =>
    simp only [Bool.and_eq_true, List.all_eq_true, beq_iff_eq, bne_iff_ne] at wrong
    have same := (m.solved.leaves m.wellFormed).same_parity even
    have none (p) : total inside (i.goal.optional.filter p) = total (fun _ => 0) (i.goal.optional.filter p) :=
      congrArg List.sum (List.map_congr_left fun c h => wrong.1 c (List.mem_filter.1 h).1)
    simp [Family.pegs, none, total_const, wrong.2] at same
  next => exact m

private theorem Mirrors.narrow {fact} (m : i.Mirrors q game numbered) (solved : q.IsSolvedBy game)
    (wf : q.WellFormed) (h : narrow q i fact = .ok narrowed) : narrowed.Mirrors q game numbered := by
  cases fact <;> simp only [Instance.narrow, bind_ok, require_ok, pure_ok, exists_unit] at h
  case colouring =>
    obtain ⟨one, _, rfl⟩ := h
    refine m.keepFinishes one fun finish ours => ?_
    have ⟨_, left⟩ := solved.isGame.leaves wf.pegs_nodup
    have left := left.congr (other := [i.cell finish]) (by simp)
      (funext fun c => Bool.eq_iff_iff.2 (by rw [m.ends, ours.position]; simpa using eq_comm))
    simp [left.same_class solved.isGame]
  case parity => exact h.elim fun _ h => m.keepParity h.2
  case trees =>
    obtain ⟨_, usable, rfl⟩ := h
    exact m.keepJumps (Trees.usable_sound usable m.wellFormed m.solved)
  case regions => exact Regions.record_sound h m
  all_goals exact m.narrowByWeights (fun _ => Int.le_refl _) h

theorem mirrors_of {window facts} (h : Instance.of q window facts = .ok i) (wf : q.WellFormed)
    (solved : q.IsSolvedBy game) : ∃ game numbered, q.IsSolvedBy game ∧ i.Mirrors q game numbered := by
  have ⟨game, last, solved, left, count⟩ := solved.finalPegs wf
  simp only [Instance.of, bind_ok] at h
  obtain ⟨cells, closed, whole, posed, narrowed⟩ := h
  have inside := Window.orHoles_sound closed (fun _ => id) (fun _ _ => Int.le_refl _) wf.pegs_nodup solved.isGame
  have ⟨start, known⟩ := on_start posed
  have ⟨numbered, m⟩ := mirrors_on (q := q) posed rfl wf.pegs_nodup known solved inside left count
  replace m : whole.Mirrors q game numbered := by rwa [← start] at m
  exact ⟨game, numbered, solved,
    foldlM_keeps (Mirrors · q game numbered) narrowed m fun m => m.narrow solved wf⟩

end Instance

end Pegsat
