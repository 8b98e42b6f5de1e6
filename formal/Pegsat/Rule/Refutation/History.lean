import Pegsat.Instance
import Pegsat.Rule.Refutation.Changes
import Pegsat.Rule.Refutation.Loops
/-! The history of one cell in the `event` encoding. -/
namespace Pegsat.Refutation

abbrev Game := List (Jump Nat)

structure Event where
  happens : Lit := .no
  clock : Array Lit := #[]

/-- Says that the event is not among the first `t` jumps. -/
def Event.isAfter (event : Event) : (t : Nat) → Lit
  | 0 => .yes
  | t + 1 => Lit.get event.clock t

structure History where
  startsFull : Bool := false
  events : Array Event := #[]
  lastPeg : Lit := .no

def History.event (history : History) (e : Nat) : Event := history.events.getD e {}

/-- The numbers of the arrivals, or else of the departures. -/
def History.numbers (history : History) (arrivals : Bool) : List Nat :=
  (List.range history.events.size).filter (isArrival history.startsFull · == arrivals)

def nextEvent (steps c e : Nat) (previous : Event) : Build Game Event := do
  let happens ← fresh (e < changes · c)
  let clock ← tabulate (steps - 1) fun t _ => fresh fun game => changes (game.take (t + 1)) c ≤ e
  let event : Event := ⟨happens, clock⟩
  addEach (.range (steps - 2)) fun t => [-event.isAfter (t + 2), event.isAfter (t + 1)]
  if e = 0 then pure event else
    add [-happens, previous.happens]
    addEach (.range steps) fun t => [-happens, -previous.isAfter t, event.isAfter (t + 1)]
    pure event

def history (i : Instance) (c : Nat) : Build Game History := do
  let startsFull := pegsOn i.start c
  let count := 2 * min (i.arrivals.getD c 0) i.mostJumps + startsFull.toNat
  let events ← tabulate count fun e earlier => nextEvent i.mostJumps c e (earlier.getD (e - 1) {})
  let peg ← fresh (after (pegsOn i.start) · c)
  addEach (.range (count + 1)) fun e =>
    [if e = 0 then .no else -(events.getD (e - 1) {}).happens, (events.getD e {}).happens,
      if isArrival startsFull e then -peg else peg]
  pure ⟨startsFull, events, peg⟩

structure Event.Means (a : Assignment) (game : Game) (steps c e : Nat) (event : Event) : Prop where
  happens : event.happens.holds a ↔ e < changes game c
  isAfter : ∀ t, (event.isAfter t).holds a ↔ t ≤ steps - 1 ∧ changes (game.take t) c ≤ e

structure History.Means (a : Assignment) (i : Instance) (game : Game) (c : Nat) (history : History) :
    Prop where
  startsFull : history.startsFull = pegsOn i.start c
  room : changes game c ≤ history.events.size
  events : ∀ e < history.events.size, (history.event e).Means a game i.mostJumps c e
  lastPeg : history.lastPeg.holds a = after (pegsOn i.start) game c

variable {a : Assignment} {i : Instance} {game : Game} {c : Nat}

private theorem ensures_nextEvent {steps e previous} (short : game.length ≤ steps)
    (earlier : e ≠ 0 → Event.Means a game steps c (e - 1) previous) :
    (nextEvent steps c e previous).Ensures game a (Event.Means a game steps c e) := by
  simp only [nextEvent, ensures_bind, ensures_fresh]
  refine fun happens happened => ensures_tabulate (fun t l => l.holds a ↔ changes (game.take (t + 1)) c ≤ e)
    (fun _ _ _ _ _ => id) fun clock fits => ?_
  have means : Event.Means a game steps c e ⟨happens, clock⟩ := by
    refine ⟨happened, fun | 0 => by simp [Event.isAfter, changes] | t + 1 => ?_⟩
    by_cases lt : t < steps - 1
    · exact (fits.getD lt).trans (and_iff_right lt).symm
    · simp [Event.isAfter, Lit.get, fits.1, lt]; omega
  refine ensures_addEach (fun t _ => ?_) ?_
  · have := @changes_mono game c (t + 1) (t + 2)
    have := means.isAfter (t + 1)
    have := means.isAfter (t + 2)
    simp; grind
  split
  · exact means
  next later =>
  have earlier := earlier later
  refine ⟨by have := earlier.happens; simp; grind, ensures_bind.2 <| ensures_addEach (fun t _ => ?_) means⟩
  have : changes (game.take (t + 1)) c ≤ changes (game.take t) c + 1 := by rw [changes_succ]; split <;> omega
  have whole := @List.take_of_length_le _ (t + 1) game
  have := means.isAfter (t + 1)
  have := earlier.isAfter t
  simp; grind

theorem ensures_history (wf : i.WellFormed) (solved : i.IsSolvedBy game) (lt : c < i.cells.size) :
    (history i c).Ensures game a (History.Means a i game c) := by
  have short := (solved.length wf).2
  have room : changes game c ≤ 2 * min (i.arrivals.getD c 0) i.mostJumps + (pegsOn i.start c).toNat := by
    have := changes_alternate solved.isGame c
    have := solved.arrivals c lt
    have := game.countP_le_length (p := (·.target == c))
    omega
  simp only [history, ensures_bind, ensures_fresh, ensures_pure]
  generalize 2 * _ + _ = count at room
  refine ensures_tabulate (Event.Means a game i.mostJumps c)
    (fun e _ _ fits => ensures_nextEvent short fun _ => fits.getD (by omega)) fun events fits peg means => ?_
  refine ensures_addEach (fun e _ => ?_)
    ⟨rfl, fits.1 ▸ room, fun e lt => fits.getD (fits.1 ▸ lt), Bool.eq_iff_iff.2 means⟩
  have happens e : (events.getD e {}).happens.holds a ↔ e < changes game c := by
    by_cases lt : e < count
    · exact (fits.getD lt).happens
    · simp [fits.1, lt]; omega
  have := isArrival_changes solved.isGame c
  simp only [List.any_cons, Bool.or_eq_true, happens]
  rcases Nat.lt_trichotomy e (changes game c) with early | rfl | late
  · exact .inr (.inl early)
  · exact .inr (.inr (.inl (by grind [Lit.holds_neg])))
  · exact .inl (by rw [if_neg (by omega)]; have := happens (e - 1); grind [Lit.holds_neg])

namespace History.Means

variable {history : History} {j : Jump Nat} {t : Nat}

theorem mem_numbers (h : history.Means a i game c) (solved : i.IsSolvedBy game) (now : game[t]? = some j)
    (mem : c ∈ j.cells) :
    changes (game.take t) c ∈ history.numbers (!after (pegsOn i.start) (game.take t) c) := by
  have := Nat.lt_of_lt_of_le (lt_changes_iff.2 ⟨t, j, now, mem, rfl⟩) h.room
  simp [numbers, this, h.startsFull, isArrival_changes (solved.isGame.take t)]

/-- The clock of a jump's event shows the time of that jump. -/
theorem clock (h : history.Means a i game c) (now : game[t]? = some j) (mem : c ∈ j.cells) (s : Nat) :
    ((history.event (changes (game.take t) c)).isAfter s).holds a ↔ s ≤ i.mostJumps - 1 ∧ s ≤ t := by
  rw [(h.events _ (Nat.lt_of_lt_of_le (lt_changes_iff.2 ⟨t, j, now, mem, rfl⟩) h.room)).isAfter,
    changes_le_iff now mem]

end History.Means

end Pegsat.Refutation
