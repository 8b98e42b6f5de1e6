import Pegsat.Proof
import Pegsat.Question
import Pegsat.Replay
/-! A condition selects some solutions, and narrows a question to those. -/
namespace Pegsat

def Condition.Selects (start : Position Cell) (game : List (Jump Cell)) : Condition → Prop
  | .finish cells => ∀ c, after start game c → c ∈ cells
  | .opening jumps => ∃ j ∈ jumps, game.head? = some j
  | .postponed j => Waits j game
  | .fate c isTaken => IsTaken c game ↔ isTaken

/-- An opening of a single jump is played, and later conditions speak of the rest of the game. -/
def Condition.played : Condition → Nat
  | .opening [_] => 1
  | _ => 0

namespace Question

def legalJumps (q : Question) : List (Jump Cell) :=
  if q.maxJumps == some 0 then [] else
    (q.board.legalJumps q.pegs).filter fun j =>
      (q.maxMoves != some 0 || q.moving == some j.source) && q.marked.all (·.1 != j.over)

/-- The jumps that a solution could begin with. -/
def firstJumps (q : Question) : List (Jump Cell) :=
  (q.openings.getD q.legalJumps).filter (!q.postponed.contains ·)

def isWonAtStart (q : Question) : Bool :=
  q.openings.isNone && q.goal.isMetOn q.board q.pegs && q.pegs.all q.mayEndOn &&
    q.finalSweep ≤ q.swept && q.marked.all fun m => m.1 == m.2

def afterJump (q : Question) (j : Jump Cell) : Question :=
  { q with
    pegs := inReadingOrder (j.playOn q.pegs), maxJumps := q.maxJumps.map (· - 1), openings := none
    postponed := q.postponed.filter (!j.meets ·)
    fates := q.fates.filter (·.1 ∉ j.cells)
    maxMoves := q.maxMoves.map (· - moves q.moving [j])
    moving := if q.maxMoves.isSome ∨ q.finalSweep ≠ 0 then some j.target else none
    swept := if q.finalSweep = 0 then 0 else sweep q.moving q.swept [j]
    marked := q.marked.map fun m => (if j.source = m.1 then j.target else m.1, m.2) }

def given (q : Question) : Condition → Check Question
  | .finish cells => do
    require (q.goal matches .atMost 1) "the goal is not one peg anywhere"
    pure { q with finishes := withoutRepeats (inReadingOrder (cells.filter q.mayEndOn)) }
  | .opening jumps => do
    let legal := q.legalJumps
    requireEach jumps fun j => require (legal.contains j) s!"{j.name} is not a legal first jump"
    pure (match jumps with | [j] => q.afterJump j | _ => { q with openings := jumps })
  | .postponed j => do
    require (q.firstJumps.contains j) s!"{j.name} is not a legal first jump"
    require (q.postponed.length < 64) "too many jumps are postponed"
    pure { q with postponed := q.postponed ++ [j] }
  | .fate c isTaken => do
    require (q.pegs.contains c) s!"a case is about the peg on {Cell.name c}, which holds none"
    pure { q with fates := q.fates ++ [(c, isTaken)] }

variable {q narrowed : Question} {game : List (Jump Cell)} {j : Jump Cell} {condition : Condition}

theorem IsSolvedBy.wonAtStart (h : q.IsSolvedBy []) (distinct : q.pegs.Nodup) : q.isWonAtStart := by
  have opens := h.opens
  have ends := h.ends
  cases listed : q.openings <;> simp [listed] at opens ends
  simpa [isWonAtStart, listed] using
    ⟨⟨⟨(Goal.isMetOn_iff distinct).2 h.goal, ends⟩, h.sweeps⟩, fun a b m => (h.travels (a, b) m).2⟩

theorem IsSolvedBy.first (h : q.IsSolvedBy (j :: game)) : j ∈ q.firstJumps := by
  have ⟨allowed, legal, _⟩ := h.isGame
  refine List.mem_filter.2 ⟨?_, by simpa using fun postponed => (h.waits j postponed).1 rfl⟩
  cases listed : q.openings with
  | some jumps => simpa using h.opens jumps listed
  | none =>
    have : q.maxJumps ≠ some 0 := fun bound => by simpa using h.short 0 bound
    have : ¬ q.maxMoves = some 0 ∨ q.moving = some j.source := by
      have := h.brief 0
      simp only [moves, Option.mem_def] at this; grind
    have spares a b m : a ≠ j.over := (h.travels (a, b) m).2.1.symm
    simpa [legalJumps, Board.mem_legalJumps, *] using spares

theorem board_given (h : q.given condition = .ok narrowed) : narrowed.board = q.board := by
  cases condition <;> simp [given] at h <;> grind [afterJump]

theorem pegsOn_afterJump (distinct : q.pegs.Nodup) : pegsOn (q.afterJump j).pegs = j.play (pegsOn q.pegs) := by
  rw [← Jump.pegsOn_playOn distinct]; simp [afterJump, pegsOn_inj]

theorem IsSolvedBy.afterJump (solved : q.IsSolvedBy (j :: game)) (distinct : q.pegs.Nodup) :
    (q.afterJump j).IsSolvedBy game ∧ (q.afterJump j).pegs.Nodup := by
  have step := pegsOn_afterJump (j := j) distinct
  refine ⟨⟨step ▸ solved.isGame.2.2, step ▸ solved.goal, ?_, step ▸ solved.ends, nofun, ?_, ?_, ?_, ?_, ?_⟩,
    (sortedBy_perm ..).nodup_iff.2 (Jump.nodup_playOn distinct solved.isGame.2.1)⟩
  · have := solved.short
    cases bound : q.maxJumps <;> simp [Question.afterJump, bound] at this ⊢; omega
  · intro d postponed
    simp [Question.afterJump] at postponed
    exact (solved.waits d postponed.1).2.resolve_left (by simp [postponed.2])
  · have := solved.brief
    cases bound : q.maxMoves <;> simp [Question.afterJump, bound, moves] at this ⊢; omega
  · intro fate kept
    have ⟨listed, apart⟩ := List.mem_filter.1 kept
    have := solved.fated fate listed
    simp [Jump.cells, IsTaken] at apart this ⊢; grind
  · by_cases none : q.finalSweep = 0
    · simp [Question.afterJump, none]
    · simpa [Question.afterJump, none, sweep] using solved.sweeps
  · refine List.forall_mem_map.2 fun m listed => ?_
    have ⟨peg, spared, travels⟩ := solved.travels m listed
    refine ⟨?_, travels⟩
    rw [← pegsOn_eq_true, step, Jump.play_eq_true, pegsOn_eq_true]; grind

theorem IsSolvedBy.given (solved : q.IsSolvedBy game) (distinct : q.pegs.Nodup)
    (h : q.given condition = .ok narrowed) (selected : condition.Selects (pegsOn q.pegs) game) :
    narrowed.IsSolvedBy (game.drop condition.played) ∧ narrowed.pegs.Nodup ∧
      pegsOn narrowed.pegs = after (pegsOn q.pegs) (game.take condition.played) := by
  cases condition <;> simp only [Question.given, bind_ok, pure_ok, exists_unit] at h
  case finish cells =>
    obtain ⟨_, rfl⟩ := h
    refine ⟨{ solved with ends := fun c peg => ?_ }, distinct, rfl⟩
    have ends := solved.ends c peg
    have : c ∈ cells.filter q.mayEndOn := List.mem_filter.2 ⟨selected c peg, ends⟩
    simp only [mayEndOn, Bool.and_eq_true] at ends
    simpa [mayEndOn, -List.mem_filter, this] using ends.1
  case postponed j =>
    obtain ⟨_, _, rfl⟩ := h
    exact ⟨{ solved with waits := List.forall_mem_append.2 ⟨solved.waits, by simpa⟩ }, distinct, rfl⟩
  case fate c isTaken =>
    obtain ⟨_, rfl⟩ := h
    exact ⟨{ solved with fated := List.forall_mem_append.2 ⟨solved.fated, List.forall_mem_singleton.2 selected⟩ },
      distinct, rfl⟩
  case opening jumps =>
    obtain ⟨_, rfl⟩ := h
    match jumps, selected with
    | [], ⟨_, h, _⟩ => cases h
    | _ :: _ :: _, selected =>
      exact ⟨{ solved with opens := fun _ h => Option.some.inj h ▸ selected }, distinct, rfl⟩
    | [j], selected =>
      obtain ⟨rest, rfl⟩ := List.head?_eq_some_iff.1 (by simpa [Condition.Selects] using selected)
      exact and_assoc.1 ⟨solved.afterJump distinct, pegsOn_afterJump distinct⟩

end Question

end Pegsat
