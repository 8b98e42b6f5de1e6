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
  let (pegs, holes) := (CellSet.of q.pegs, q.board.index)
  if q.maxJumps == some 0 then [] else
    (q.pegs.flatMap q.board.lines.jumpsFrom).filter fun j =>
      j.IsLegal pegs.contains && j.cells.all holes.has && (q.maxMoves != some 0 || q.moving == some j.source)

/-- The jumps that a solution could begin with. -/
def firstJumps (q : Question) : List (Jump Cell) :=
  (q.openings.getD q.legalJumps).filter (!q.postponed.contains ·)

def isWonAtStart (q : Question) : Bool :=
  q.openings.isNone && q.goal.isMetOn q.pegs && q.pegs.all q.mayEndOn

def afterJump (q : Question) (j : Jump Cell) : Question :=
  { q with
    pegs := inReadingOrder (j.playOn q.pegs), maxJumps := q.maxJumps.map (· - 1), openings := none
    postponed := q.postponed.filter (!j.meets ·)
    fates := q.fates.filter (·.1 ∉ j.cells)
    maxMoves := q.maxMoves.map (· - moves q.moving [j]), moving := q.maxMoves.map fun _ => j.target }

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

theorem IsSolvedBy.wonAtStart (h : q.IsSolvedBy []) (wf : q.WellFormed) : q.isWonAtStart := by
  have opens := h.opens
  have ends := h.ends
  cases listed : q.openings <;> simp [listed] at opens ends
  simpa [isWonAtStart, listed] using ⟨(Goal.isMetOn_iff wf.pegs_nodup).2 h.goal, ends⟩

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
    simp only [Jump.IsLegal, pegsOn_eq_true] at legal
    obtain ⟨_, _, _, _⟩ := allowed
    simp [legalJumps, Jump.IsLegal, Jump.cells, *]

theorem board_given (h : q.given condition = .ok narrowed) : narrowed.board = q.board := by
  cases condition <;> simp [given] at h <;> grind [afterJump]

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
      have step : pegsOn (q.afterJump j).pegs = j.play (pegsOn q.pegs) := by
        rw [← Jump.pegsOn_playOn distinct]; simp [afterJump, pegsOn_inj]
      refine ⟨⟨step ▸ solved.isGame.2.2, step ▸ solved.goal, ?_, step ▸ solved.ends, nofun, ?_, ?_, ?_⟩,
        (sortedBy_perm ..).nodup_iff.2 (Jump.nodup_playOn distinct solved.isGame.2.1), step⟩
      · have := solved.short
        cases bound : q.maxJumps <;> simp [afterJump, Condition.played, bound] at this ⊢; omega
      · intro d postponed
        simp [afterJump] at postponed
        exact (solved.waits d postponed.1).2.resolve_left (by simp [postponed.2])
      · have := solved.brief
        cases bound : q.maxMoves <;> simp [afterJump, Condition.played, bound, moves] at this ⊢; omega
      · intro fate kept
        have ⟨listed, apart⟩ := List.mem_filter.1 kept
        have := solved.fated fate listed
        simp [Jump.cells, IsTaken, Condition.played] at apart this ⊢; grind

end Question

end Pegsat
