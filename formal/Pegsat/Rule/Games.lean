import Pegsat.Condition
/-! Plays every game by the rules alone, and finds that none wins. -/
namespace Pegsat.Games

/-- What a jump changes in a question. -/
structure State where
  pegs : List Cell
  marked : List (Cell × Cell)
  moving : Option Cell
  swept : Nat
  (maxJumps maxMoves : Option Nat)
  openings : Option (List (Jump Cell))
  deriving DecidableEq

def State.of (q : Question) : State := ⟨q.pegs, q.marked, q.moving, q.swept, q.maxJumps, q.maxMoves, q.openings⟩

def State.pose (s : State) (q : Question) : Question :=
  { q with
    pegs := s.pegs, marked := s.marked, moving := s.moving, swept := s.swept, maxJumps := s.maxJumps
    maxMoves := s.maxMoves, openings := s.openings, postponed := [], fates := [] }

/-- Sorting by this brings equal states together. -/
def State.key (s : State) : List Cell :=
  [(s.swept : Int), (s.maxMoves.getD 0 : Nat)] :: s.moving.toList ++ s.marked.map (·.1) ++ s.pegs

def next (q : Question) (layer : List State) : List State :=
  let states := layer.flatMap fun s => (s.pose q).firstJumps.map fun j => State.of ((s.pose q).afterJump j)
  withoutRepeats ((sortedBy (compare ·.1 ·.1 |>.isLE) (states.map fun s => (s.key, s))).map (·.2))

def walk (q : Question) : (layers : Nat) → List State → Check Unit
  | 0, layer => require layer.isEmpty "a game has more jumps than pegs"
  | layers + 1, layer => do
    require (layer.all fun s => !(s.pose q).isWonAtStart) "some game wins"
    walk q layers (next q layer)

def check (q : Question) : Check Unit := walk q q.pegs.length [.of q]

variable {q : Question}

private theorem walk_sound {layers layer s game} (h : walk q layers layer = .ok ()) (listed : s ∈ layer)
    (distinct : s.pegs.Nodup) : ¬ (s.pose q).IsSolvedBy game := by
  intro solved
  induction layers generalizing layer s game with
  | zero => simp_all [walk]
  | succ layers ih =>
    simp only [walk, bind_ok, require_ok, exists_unit, List.all_eq_true] at h
    cases game with
    | nil => simpa [solved.wonAtStart distinct] using h.1 s listed
    | cons j rest =>
      have ⟨later, distinct⟩ := solved.afterJump distinct
      refine ih (s := .of ((s.pose q).afterJump j)) h.2 ?_ distinct later
      simp only [next, mem_withoutRepeats, List.mem_map, mem_sortedBy, List.mem_flatMap]
      exact ⟨_, ⟨_, ⟨s, listed, j, solved.first, rfl⟩, rfl⟩, rfl⟩

theorem sound (h : check q = .ok ()) (wf : q.WellFormed) : q.Lost := fun _ solved =>
  walk_sound h List.mem_cons_self wf.pegs_nodup { solved with waits := nofun, fated := nofun }

end Pegsat.Games
