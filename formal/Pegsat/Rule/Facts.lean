import Pegsat.Mirror
import Pegsat.Rule.Colouring
import Pegsat.Rule.Pagoda
import Pegsat.Rule.Window
/-! Facts: each is checked, and then narrows the instance without losing a solution. -/
namespace Pegsat

namespace Instance

def keepFinishes (i : Instance) (keep : Nat → Bool) : Instance :=
  { i with goal := { i.goal with optional := i.goal.optional.filter keep } }

def numberOf (i : Instance) (cell : Cell) : Check Nat :=
  expect (i.number? cell) s!"{Cell.name cell} is outside the instance"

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
  | .pagoda weights => do
    let slack ← i.slack weights
    let start := total weights.at i.start
    let i := { i with jumps := i.jumps.filter (·.cost weights.at ≤ slack) }
    pure (if i.goal.isOnePegAnywhere then i.keepFinishes (weights.at · ≤ start) else i)
  | .budget weights => do
    let slack ← i.slack weights
    pure { i with budgets := i.budgets ++ [⟨weights, slack.toNat⟩] }
  | .arrivals cell most weights => do
    let slack ← i.slack weights
    let target ← i.numberOf cell
    require (i.jumps.all fun j => j.target != target || slack < j.cost weights.at * (most + 1))
      s!"the pagoda allows over {most} landings on {Cell.name cell}"
    pure { i with arrivals := i.arrivals.modify target (min most) }

/-- The question on its window, or else on its finite board, narrowed by the facts. -/
def of (q : Question) (window : Option (List Cell)) (facts : List Fact) : Check Instance := do
  let cells ← match window with
    | some cells => (fun _ => cells) <$> Window.check q.board q.pegs cells
    | none => inReadingOrder <$> expect q.board.holes "an unbounded board needs a window"
  facts.foldlM (narrow q) (← Instance.on q cells)

variable {i narrowed : Instance} {q : Question} {game : List (Jump Cell)} {numbered : List (Jump Nat)}

private theorem Mirrors.keepFinishes {keep} (m : i.Mirrors q game numbered) (one : i.goal.isOnePegAnywhere)
    (kept : ∀ finish, Leaves i.start numbered [finish] → keep finish = true) :
    (i.keepFinishes keep).Mirrors q game numbered := by
  obtain ⟨wf, solved, ends⟩ := m
  have ⟨finish, _, pegs, position⟩ := solved.goal.one_peg one
  have kept := kept finish (pegs ▸ solved.leaves wf)
  have part := (List.filter_sublist (p := keep) (l := i.goal.optional)).append_left i.goal.required
  have same : (i.keepFinishes keep).goal.pegs (after (pegsOn i.start) numbered) =
      i.goal.pegs (after (pegsOn i.start) numbered) := by
    simp only [Instance.keepFinishes, Family.pegs, List.filter_filter, position]
    congr 2; funext c; simp +contextual [kept]
  refine ⟨{ wf with
      goal_nodup := wf.goal_nodup.sublist part, goal_lt := fun c h => wf.goal_lt c (part.subset h) },
    { solved with goal := ⟨solved.goal.required, fun c (peg : after (pegsOn i.start) numbered c) => ?_,
        same ▸ solved.goal.least, same ▸ solved.goal.most⟩ }, ends⟩
  obtain rfl : c = finish := by simpa [position] using peg
  exact .inr (List.mem_filter.2 ⟨‹_›, kept⟩)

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

private theorem landings_cost {cost : Jump Nat → Int} {target} {price slack : Int} {game : List (Jump Nat)}
    (costs : ∀ j ∈ game, 0 ≤ cost j) (positive : 0 ≤ price)
    (dear : ∀ j ∈ game, j.target = target → slack < cost j * price) :
    (slack + 1) * game.countP (·.target == target) ≤ total cost game * price := by
  induction game with
  | nil => simp
  | cons j rest ih =>
    simp only [List.forall_mem_cons] at costs dear
    have := ih costs.2 dear.2
    have := Int.mul_nonneg costs.1 positive
    have dear := dear.1
    by_cases lands : j.target = target <;> simp [lands, Int.add_mul, Int.mul_add] at * <;> omega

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
  case pagoda weights =>
    obtain ⟨slack, pagoda, rfl⟩ := h
    have ⟨costs, within⟩ := m.solved.within_slack m.wellFormed pagoda
    have wf := m.wellFormed
    have fewer : Mirrors { i with jumps := i.jumps.filter (·.cost weights.at ≤ slack) } q game numbered :=
      ⟨{ wf with
          jumps_nodup := wf.jumps_nodup.sublist List.filter_sublist
          jumps_lt := fun j h => wf.jumps_lt j (List.mem_filter.1 h).1
          measures := fun kind lattice => ⟨(wf.measures kind lattice).self,
            fun j h => (wf.measures kind lattice).steps j (List.mem_filter.1 h).1⟩ },
        { m.solved with isGame := m.solved.isGame.mono fun j played allowed =>
            List.mem_filter.2 ⟨allowed, decide_eq_true (Int.le_trans (le_total costs played) within)⟩ },
        m.ends⟩
    split
    next one =>
      refine fewer.keepFinishes one fun finish left => ?_
      have fall := left.total weights.at
      have := total_nonneg costs
      simp at fall ⊢; omega
    next => exact fewer
  case budget weights =>
    obtain ⟨slack, pagoda, rfl⟩ := h
    have ⟨costs, within⟩ := m.solved.within_slack m.wellFormed pagoda
    exact ⟨{ m.wellFormed with }, { m.solved with
      budgets := List.forall_mem_append.2 ⟨m.solved.budgets, by simpa using ⟨costs, by omega⟩⟩ }, m.ends⟩
  case arrivals cell most weights =>
    obtain ⟨slack, pagoda, target, _, dear, rfl⟩ := h
    have ⟨costs, within⟩ := m.solved.within_slack m.wellFormed pagoda
    have few : numbered.countP (·.target == target) ≤ most := Decidable.by_contra fun many => by
      have := landings_cost (target := target) (price := most + 1) (slack := slack) costs (by omega)
        fun j played lands => by
          simpa [lands] using List.all_eq_true.1 dear j (m.solved.isGame.allowed j played)
      have := total_nonneg costs
      have := Int.mul_le_mul_of_nonneg_right (c := most + 1) within (by omega)
      have := @Int.mul_le_mul_of_nonneg_left (most + 1) (numbered.countP (·.target == target)) (slack + 1)
        (by omega) (by omega)
      rw [Int.add_mul] at this; omega
    refine ⟨{ m.wellFormed with }, { m.solved with arrivals := fun c lt => ?_ }, m.ends⟩
    have := m.solved.arrivals c lt
    simp only [Array.getD_eq_getD_getElem?, Array.getElem?_modify] at this ⊢
    split
    · subst target; cases known : i.arrivals[c]? <;> simp only [known, Option.map, Option.getD] at * <;> omega
    · exact this

theorem mirrors_of {window facts} (h : Instance.of q window facts = .ok i) (wf : q.WellFormed)
    (solved : q.IsSolvedBy game) : ∃ game numbered, q.IsSolvedBy game ∧ i.Mirrors q game numbered := by
  have ⟨game, last, solved, left, count⟩ := solved.finalPegs wf
  obtain ⟨cells, whole, inside, posed, narrowed⟩ : ∃ cells whole, (∀ j ∈ game, ∀ c ∈ j.cells, c ∈ cells) ∧
      Instance.on q cells = .ok whole ∧ facts.foldlM (narrow q) whole = .ok i := by
    cases window <;> simp [Instance.of] at h
    · have ⟨holes, bounded, whole, h⟩ := h
      refine ⟨_, whole, fun j played => ?_, h⟩
      simpa [Jump.cells, Board.HasHole, bounded] using (solved.isGame.allowed j played).2
    · have ⟨closed, whole, h⟩ := h
      exact ⟨_, whole, Window.sound closed wf.pegs_nodup solved.isGame, h⟩
  have ⟨numbered, m⟩ := mirrors_on posed solved inside left count
  refine ⟨game, numbered, solved, ?_⟩
  clear h posed
  induction facts generalizing whole with
  | nil => simp at narrowed; exact narrowed ▸ m
  | cons fact facts ih =>
    simp only [List.foldlM_cons, bind_ok] at narrowed
    have ⟨next, step, rest⟩ := narrowed
    exact ih next rest (m.narrow solved wf step)

end Instance

end Pegsat
