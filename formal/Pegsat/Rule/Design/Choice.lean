import Pegsat.Rule.Design.Starts
import Pegsat.Rule.Facts
/-! A free start on numbered cells: one instance that stands for every choice of pegs. -/
namespace Pegsat

/-- The greatest total weight of `count` of the items. -/
def greatestTotal {α} (weight : α → Int) (items : List α) (count : Nat) : Int :=
  -leastTotal (sortedBy (· ≤ ·) (items.map (-weight ·))) count count

theorem perm_filter_pegsOn {α} [DecidableEq α] {items chosen : List α} (distinct : items.Nodup)
    (once : chosen.Nodup) (within : chosen ⊆ items) : (items.filter (pegsOn chosen)).Perm chosen :=
  (List.perm_ext_iff_of_nodup (distinct.filter _) once).2 fun _ => by simpa using (within ·)

theorem le_greatestTotal {α} [DecidableEq α] {items chosen : List α} (weight : α → Int) (distinct : items.Nodup)
    (once : chosen.Nodup) (within : chosen ⊆ items) :
    total weight chosen ≤ greatestTotal weight items chosen.length := by
  have same := perm_filter_pegsOn distinct once within
  have least := leastTotal_sorted_le (-weight ·) List.filter_sublist (Nat.le_of_eq same.length_eq.symm)
    (Nat.le_of_eq same.length_eq)
  have negated (l : List α) : total (-weight ·) l = -total weight l := by induction l <;> simp_all; omega
  rw [total_perm same, negated] at least
  unfold greatestTotal; omega

/-- The weight of the `count` cells of the region that are nearest. -/
def Weigh.nearest (region : List Cell) (count : Nat) : Weigh := fun kind target =>
  greatestTotal (fun peg => golden (kind.distance target peg)) region count

structure Choice where
  region : List Nat
  pegs : Nat
  /-- If the first cell starts with a peg, so does the second. -/
  ties : List (Nat × Nat)

namespace Choice

structure Admits (c : Choice) (start : List Nat) : Prop where
  region_nodup : c.region.Nodup
  distinct : start.Nodup
  count : start.length = c.pegs
  within : start ⊆ c.region
  tied : ∀ tie ∈ c.ties, tie.1 ∈ start → tie.2 ∈ start

def heaviest (c : Choice) (weights : Weights) : Int := greatestTotal weights.at c.region c.pegs

/-- The pegs of the question are the region. The start of the instance that is returned means nothing. -/
def pose (q : Question) (pegs : Nat) (symmetry : List Isometry) (window : Option (List Cell))
    (facts : List Fact) : Check (Choice × Instance) := do
  let cells ← Window.orHoles q.board q.pegs (.nearest q.pegs pegs) window
  let n := Numbering.of cells
  require (q.pegs.all n.has) "a peg is off the board"
  let region := n.numbers q.pegs
  let ties := symmetry.flatMap fun map => region.map fun k => (k, n.number (map.apply (n.cell k)))
  let c : Choice := ⟨region, pegs, ties⟩
  let whole ← Instance.on { q with pegs := q.pegs.take pegs } cells
  -- Where the region is too small there is no start, and then every slack is -1.
  let whole := if pegs ≤ q.pegs.length then whole else { whole with goal := .empty }
  pure (c, ← facts.foldlM (Instance.narrowByWeights c.heaviest) whole)

variable {c : Choice} {i : Instance} {q : Question} {pegs : Nat} {symmetry : List Isometry} {start : List Cell}

theorem Admits.light {start} (h : c.Admits start) (weights : Weights) :
    total weights.at start ≤ c.heaviest weights :=
  heaviest.eq_1 .. ▸ h.count ▸ le_greatestTotal _ h.region_nodup h.distinct h.within

theorem _root_.Pegsat.IsDesign.light {region} (h : IsDesign region pegs symmetry start) (distinct : region.Nodup)
    (kind cell) : Weigh.all start kind cell ≤ Weigh.nearest region pegs kind cell :=
  h.count ▸ le_greatestTotal _ distinct h.distinct h.within

theorem _root_.Pegsat.IsDesign.wellFormed (h : IsDesign q.pegs pegs symmetry start) (wf : q.WellFormed)
    (some : 0 < pegs) : Question.WellFormed { q with pegs := start } :=
  ⟨List.ne_nil_of_length_pos (h.count ▸ some), h.distinct, wf.goal_nodup⟩

open Numbering in
/-- Where a design has a solution, the instance has one from a start that the choice admits. -/
theorem solved_of_pose {window facts game} (h : pose q pegs symmetry window facts = .ok (c, i))
    (wf : q.WellFormed) (some : 0 < pegs) (design : IsDesign q.pegs pegs symmetry start)
    (solved : Question.IsSolvedBy { q with pegs := start } game) : ∃ start game, c.Admits start ∧
      Instance.WellFormed { i with start } ∧ Instance.IsSolvedBy { i with start } game := by
  have ⟨game, last, solved, left, count⟩ := solved.finalPegs (design.wellFormed wf some)
  have room : pegs ≤ q.pegs.length := design.count ▸ length_le_of_subset design.distinct design.within
  simp only [pose, bind_ok, require_ok, pure_ok, if_pos room, Prod.mk.injEq, List.all_eq_true] at h
  obtain ⟨cells, closed, _, region, whole, posed, _, narrowed, choice, rfl⟩ := h
  have known cell (h : cell ∈ start) := region cell (design.within h)
  have inside :=
    Window.orHoles_sound closed design.within (design.light wf.pegs_nodup) design.distinct solved.isGame
  have ⟨numbered, m⟩ := Instance.mirrors_on (q := { q with pegs := start }) posed
    (by simp [design.count, room]) design.distinct known solved inside left count
  have admits : c.Admits ((of cells).numbers start) := by
    subst choice
    refine ⟨numbers_nodup wf.pegs_nodup region, numbers_nodup design.distinct known,
      length_numbers.trans design.count, fun k h => ?_, fun tie listed h => ?_⟩
    · have ⟨cell, peg, number⟩ := mem_numbers.1 h
      exact mem_numbers.2 ⟨cell, design.within peg, number⟩
    · simp only [List.mem_flatMap, List.mem_map] at listed
      obtain ⟨map, among, k, -, rfl⟩ := listed
      obtain ⟨cell, peg, rfl⟩ := mem_numbers.1 h
      exact mem_numbers.2 ⟨_, design.symmetric map among cell peg, by rw [(cell_number (known _ peg)).2]⟩
  rw [choice] at narrowed
  have m := foldlM_keeps
    (fun i => Instance.Mirrors { i with start := (of cells).numbers start } { q with pegs := start } game _)
    narrowed m fun m step => m.narrowByWeights admits.light (Instance.narrowByWeights_from step _)
  exact ⟨_, numbered, admits, m.wellFormed, m.solved⟩

end Choice

end Pegsat
