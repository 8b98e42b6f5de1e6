import Pegsat.Basic.Moves
import Pegsat.Rule.Refutation.Goal
/-! The clauses by which `sequential-1` counts moves. -/
namespace Pegsat.Refutation

variable {W : Type}

/-- For each step, a literal that holds if its jump begins a move. -/
def newMoves (moving : Option Nat) (history : Array (List Firing)) (game : W → List (Jump Nat)) :
    Build W (Array Lit) :=
  tabulate history.size fun t _ => do
    let isNew ← fresh fun w => ∃ j ∈ (game w)[t]?, mover moving ((game w).take t) ≠ some j.source
    let landings : List (Nat × Lit) := match t with
      | 0 => moving.toList.map (·, .yes)
      | t + 1 => (history.getD t []).map fun firing => (firing.1.target, firing.2)
    addEach (history.getD t []) fun firing =>
      -firing.2 :: isNew :: (landings.filter (·.1 = firing.1.source)).map (·.2)
    pure isNew

variable {w : W} {a : Assignment} {moving : Option Nat} {history : Array (List Firing)} {n : Nat}

def BeginsMove (moving : Option Nat) (game : List (Jump Nat)) (t : Nat) : Prop :=
  ∃ j ∈ game[t]?, mover moving (game.take t) ≠ some j.source

theorem ensures_newMoves {game : W → List (Jump Nat)}
    (h : Fits (fun t firings => Selects a firings ((game w)[t]? = some ·)) n history) :
    (newMoves moving history game).Ensures w a (Fits (fun t l => l.holds a ↔ BeginsMove moving (game w) t) n) := by
  rw [newMoves, h.1]
  refine ensures_tabulate _ (fun t lt _ _ => ?_) fun _ => id
  simp only [ensures_bind, ensures_fresh, ensures_pure]
  refine fun isNew means => ensures_addEach (fun firing mem => ?_) means
  cases played : firing.2.holds a
  · simp [played]
  have now := ((h.getD (default := []) lt).means firing mem).1 played
  by_cases goesOn : mover moving ((game w).take t) = some firing.1.source
  case neg => simp [means.2 ⟨_, now, goesOn⟩]
  simp only [List.any_cons, Bool.or_eq_true]
  refine .inr (.inr ?_)
  cases t with
  | zero => simp [mover] at goesOn; simp [goesOn]
  | succ t =>
    have inside : t < (game w).length := Nat.lt_of_succ_lt (List.getElem?_eq_some_iff.1 now).1
    have earlier := h.getD (default := []) (Nat.lt_of_succ_lt lt)
    have ⟨last, listed, same⟩ := List.mem_map.1 (earlier.all _ (List.getElem?_eq_getElem inside))
    rw [List.take_succ_eq_append_getElem inside, mover, List.foldl_append, ← same] at goesOn
    exact List.any_eq_true.2 ⟨last.2, List.mem_map.2 ⟨(last.1.target, last.2),
      List.mem_filter.2 ⟨List.mem_map.2 ⟨last, listed, rfl⟩, by simpa using goesOn⟩, rfl⟩,
      (earlier.means last listed).2 (same ▸ List.getElem?_eq_getElem inside)⟩

theorem BeginsMove.sweep_le {game t swept} (h : BeginsMove moving game t) :
    sweep moving swept game + t ≤ game.length := by
  obtain ⟨j, now, new⟩ := h
  obtain ⟨inside, rfl⟩ := List.getElem?_eq_some_iff.1 now
  have := sweep_le_of_new (swept := swept) (rest := game.drop (t + 1)) new
  rw [← List.drop_eq_getElem_cons inside, List.take_append_drop, List.length_drop] at this
  omega

theorem count_newMoves {game} {literals : Array Lit}
    (h : Fits (fun t l => l.holds a ↔ BeginsMove moving game t) n literals) :
    literals.toList.countP (·.holds a) ≤ moves moving game := by
  suffices ∀ t, (literals.toList.take t).countP (·.holds a) ≤ moves moving (game.take t) from
    Nat.le_trans (List.take_length ▸ this literals.toList.length) (moves_take_le _)
  intro t
  induction t with
  | zero => simp
  | succ t ih =>
    rw [List.take_add_one, List.take_add_one, List.countP_append, moves_append]
    refine Nat.add_le_add ih ?_
    by_cases lt : t < literals.size
    case neg => simp [lt]
    cases holds : literals[t].holds a
    · simp [lt, holds]
    have ⟨j, (now : _ = _), begins⟩ := (h.2 t lt).1 holds
    simp [lt, holds, now, moves, begins]

end Pegsat.Refutation
