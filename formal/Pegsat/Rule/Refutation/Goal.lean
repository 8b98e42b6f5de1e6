import Std.Data.HashSet
import Pegsat.Instance
import Pegsat.Rule.Refutation.Selects
/-! What all encodings share: the clauses of the goal and of the budgets. -/
namespace Pegsat.Refutation

variable {W : Type}

/-- The three literals that hold when the jump is legal. -/
def legality (pegs : Array Lit) (j : Jump Nat) : List Lit :=
  [Lit.get pegs j.source, Lit.get pegs j.over, -Lit.get pegs j.target]

/-- The last position is a goal position. No game adds pegs, so a bound that the start meets is left out. -/
def requireGoal (i : Instance) (pegs : Array Lit) : Build W Unit := do
  addEach (i.jumps.filter fun j => i.isStuck && j.source != j.over) fun j => (legality pegs j).map (-·)
  match i.goal.optionalPegs with
  | none => add []
  | some (least, most) => do
    let required := Std.HashSet.ofList i.goal.required
    let optional := Std.HashSet.ofList i.goal.optional
    addEach (.range i.cells.size) fun c =>
      [if c ∈ required then Lit.get pegs c else if c ∈ optional then .yes else -Lit.get pegs c]
    let literals := i.goal.optional.map (Lit.get pegs)
    atMost (literals.map (·, 1)) (if i.start.length ≤ i.goal.most then literals.length else most)
    atLeast literals least

/-- One chance for a jump to be played, with the literal that says whether it is. -/
abbrev Firing := Jump Nat × Lit

def keepToBudgets (i : Instance) (firings : List Firing) : Build W Unit :=
  each i.budgets fun budget =>
    atMost (firings.map fun firing => (firing.2, (firing.1.cost budget.weights.at).toNat)) budget.slack

def startingPegs (i : Instance) : Array Lit :=
  let start := Std.HashSet.ofList i.start
  .ofFn (n := i.cells.size) fun c => if c.val ∈ start then .yes else .no

/-- The literals say where the pegs of `p` stand. -/
def Shows (i : Instance) (a : Assignment) (pegs : Array Lit) (p : Position Nat) : Prop :=
  ∀ c < i.cells.size, (Lit.get pegs c).holds a = p c

variable {w : W} {a : Assignment} {i : Instance} {game : List (Jump Nat)} {p : Unit → Prop}

theorem shows_start : Shows i a (startingPegs i) (pegsOn i.start) := by
  intro c lt
  by_cases peg : c ∈ i.start <;> simp [startingPegs, Lit.get, pegsOn, lt, peg]

theorem Shows.legality {pegs j} {p : Position Nat} (h : Shows i a pegs p) (wf : i.WellFormed) (playable : j ∈ i.jumps) :
    (∀ l ∈ legality pegs j, l.holds a) ↔ p j.source ∧ p j.over ∧ ¬ p j.target := by
  have same c mem := h c (wf.jumps_lt j playable c mem)
  simp only [Jump.cells, List.mem_cons, forall_eq_or_imp] at same
  simp [Refutation.legality, same]

theorem ensures_requireGoal {pegs} (wf : i.WellFormed) (shows : Shows i a pegs (after (pegsOn i.start) game))
    (solved : i.IsSolvedBy game) (finish : p ()) : (requireGoal i pegs).Ensures w a p := by
  have goal := solved.goal
  have stuck := solved.stuck
  generalize after (pegsOn i.start) game = last at shows goal stuck
  have ⟨least, most, range, enough, few⟩ := goal.optionalPegs
  have count : (i.goal.optional.map (Lit.get pegs)).countP (·.holds a) =
      (i.goal.optional.filter last).length := by
    rw [List.countP_map, ← List.countP_eq_length_filter]
    exact List.countP_congr fun c mem => by simp [shows c (wf.goal_lt c (by simp [mem]))]
  simp only [requireGoal, range, ensures_bind]
  refine ensures_addEach (fun j mem => ?_) <|
    ensures_addEach (fun c mem => ?_) (ensures_atMost ?_ (ensures_atLeast (count ▸ enough) finish))
  · have ⟨playable, wanted, apart⟩ : j ∈ i.jumps ∧ i.isStuck ∧ j.source ≠ j.over := by simpa using mem
    have := mt (shows.legality wf playable).1 fun legal =>
      stuck wanted j playable ⟨apart, legal⟩
    simpa using this
  · have := shows c (List.mem_range.1 mem)
    have := goal.required c
    have := goal.allowed c
    simp; grind [Lit.holds_neg, Lit.holds_yes]
  · rw [load_units]; split
    · exact List.countP_le_length
    · exact count ▸ few

theorem ensures_keepToBudgets {firings} (solved : i.IsSolvedBy game) (same : (selected a firings).Perm game)
    (finish : p ()) : (keepToBudgets i firings).Ensures w a p := by
  refine ensures_each (fun budget mem => ensures_atMost ?_ trivial) finish
  have ⟨costs, within⟩ := solved.budgets budget mem
  have := total_le_total (weight := fun j => (j.cost budget.weights.at).toNat)
    (other := Jump.cost budget.weights.at) (l := game) fun j mem => by have := costs j mem; omega
  have sum (cost : Jump Nat → Nat) :
      load a (firings.map fun firing => (firing.2, cost firing.1)) = total (cost ·) (selected a firings) := by
    clear same
    induction firings with
    | nil => rfl
    | cons firing _ ih => cases holds : firing.2.holds a <;> simp_all [load, selected]
  rw [← Int.ofNat_le, sum fun j => (j.cost budget.weights.at).toNat, total_perm same]
  exact Int.le_trans this within

end Pegsat.Refutation
