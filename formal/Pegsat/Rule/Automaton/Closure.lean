import Pegsat.Basic.Check
import Pegsat.Proof
import Pegsat.Rule.Automaton.Words
/-! The check that an automaton ignores vacancies at the ends, and still accepts when a jump is undone. -/
namespace Pegsat.Automaton

variable (a : Automaton)

/-- Written so that there is always a state 0. -/
abbrev states : Nat := a.next.size - 1 + 1

abbrev State := Fin a.states

def step (s : a.State) (peg : Bool) : a.State :=
  let (afterVacancy, afterPeg) := a.next.getD s (0, 0)
  Fin.ofNat _ (if peg then afterPeg else afterVacancy)

def accepts (s : a.State) : Bool := a.accepting.getD s false

def run (s : a.State) (word : List Bool) : a.State := word.foldl a.step s

variable (bar : a.State → a.State)

/-- Reads the word with a bar after `place` of its letters. -/
def runBarred : a.State → (place : Nat) → List Bool → a.State
  | s, place + 1, peg :: rest => runBarred (a.step s peg) place rest
  | s, _, word => a.run (bar s) word

/-- The states to which the cells of a jump lead, after it and before it. A bar may stand among them. -/
def undone (s : a.State) : List (a.State × a.State) :=
  Row.jumps.flatMap fun (later, earlier) => (a.run s later, a.run s earlier) ::
    [1, 2].map fun place => (a.runBarred bar s place later, a.runBarred bar s place earlier)

def successors (s t : a.State) : List (a.State × a.State) :=
  [(a.step s false, a.step t false), (a.step s true, a.step t true), (bar s, bar t)]

/-- Marks the pairs to which the same letters lead from a pending pair. The result is checked. -/
def explore : (fuel : Nat) → (pending : List (a.State × a.State)) → (seen : Array Bool) → Array Bool
  | fuel + 1, (s, t) :: pending, seen =>
    if seen.getD (s * a.states + t) true then explore fuel pending seen
    else explore fuel (a.successors bar s t ++ pending) (seen.setIfInBounds (s * a.states + t) true)
  | _, _, seen => seen

/-- Whatever is accepted from the first state of a `related` pair is accepted from the second. -/
structure IsClosed (related : a.State → a.State → Prop) : Prop where
  leading : a.step 0 false = 0
  trailing : ∀ s, a.accepts (a.step s false) = a.accepts s
  undone : ∀ s, ∀ pair ∈ a.undone bar s, related pair.1 pair.2
  accepts : ∀ {s t}, related s t → a.accepts s → a.accepts t
  step : ∀ {s t}, related s t → ∀ peg, related (a.step s peg) (a.step t peg)
  bar : ∀ {s t}, related s t → related (bar s) (bar t)

def requireClosed : Check Unit := do
  let n := a.next.size
  require (1 ≤ n && n ≤ 256 && a.accepting.size == n && a.next.toList.all fun (s, t) => s < n && t < n)
    "the automaton is malformed"
  let all := List.finRange a.states
  require (a.step 0 false == 0) "the automaton minds leading vacancies"
  require (all.all fun s => a.accepts (a.step s false) == a.accepts s)
    "the automaton minds trailing vacancies"
  let first := all.flatMap (a.undone bar)
  let seen := a.explore bar (first.length + 3 * n * n) first (Array.replicate (n * n) false)
  let related (pair : a.State × a.State) := seen.getD (pair.1 * a.states + pair.2) false
  require (first.all related && all.all fun s => all.all fun t =>
      !related (s, t) || ((!a.accepts s || a.accepts t) && (a.successors bar s t).all related))
    "the automaton is not closed under undoing a jump"

variable {a bar} {related : a.State → a.State → Prop} {s t : a.State}

theorem requireClosed_sound (h : a.requireClosed bar = .ok ()) : ∃ related, a.IsClosed bar related := by
  simp only [requireClosed, bind_ok, exists_unit, require_ok] at h
  obtain ⟨-, leading, trailing, closed⟩ := h
  generalize a.explore bar _ _ _ = seen at closed
  simp only [Bool.and_eq_true, List.all_eq_true, List.mem_finRange, true_implies, List.forall_mem_flatMap,
    beq_iff_eq] at leading trailing closed
  refine ⟨fun s t => seen.getD (s * a.states + t) false, leading, trailing, closed.1, ?_, ?_, ?_⟩
  all_goals
    intro s t pair
    have := closed.2 s t
    simp only [pair, successors, List.all_cons, Bool.not_true, Bool.false_or, Bool.and_eq_true] at this
  · intro accepted; simpa [accepted] using this.1
  · exact Bool.forall_bool.2 ⟨this.2.1, this.2.2.1⟩
  · exact this.2.2.2.1

theorem IsClosed.run (h : a.IsClosed bar related) (pair : related s t) (word) :
    related (a.run s word) (a.run t word) := by
  induction word generalizing s t with
  | nil => exact pair
  | cons peg rest ih => exact ih (h.step pair peg)

theorem IsClosed.jump (h : a.IsClosed bar related) (s) {pair} (listed : pair ∈ Row.jumps) :
    related (a.run s pair.1) (a.run s pair.2) :=
  h.undone s (_, _) (List.mem_flatMap.2 ⟨pair, listed, .head _⟩)

end Pegsat.Automaton
