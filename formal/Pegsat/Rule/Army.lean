import Pegsat.Rule.Army.Ball
import Pegsat.Rule.Army.HalfPlane
/-! The claim that an army is the least for its row, or that no army reaches the row. -/
namespace Pegsat.Army

def check (p : Problem) (row : Nat) (pegs : Option Nat) (smaller : Option SmallerArmies) : Check Unit := do
  let kind ← expect p.board.lattice? "an army needs a lattice"
  require (p.board.holes.isNone && p.maxJumps.isNone && p.maxMoves.isNone && p.moving.isNone)
    "an army plays on the unbounded plane, with any number of jumps and moves"
  require (0 < row && p.goal matches .cover _ && p.goal.cells == [target row])
    s!"its goal is not to reach row {row}"
  require (p.pegs.all fun | [_, y] => 0 ≤ y | _ => false) "a soldier starts at y < 0"
  match pegs, smaller with
  | some pegs, some ⟨radius, counts⟩ => do
    require (p.pegs.length == pegs) s!"its army has {p.pegs.length} soldiers, not {pegs}"
    require (radius ≤ 100) "the radius around an army's target is over 100"
    (Ball.around kind row radius).check kind row (pegs - 1) counts
  | none, none =>
    require (firstImpossibleRow kind ≤ row) s!"seen from row {row}, the half-plane weighs more than 1"
  | _, _ => throw (.rejected "a least army needs a bound on smaller ones, and no army none")

theorem sound {p : Problem} {row pegs smaller} (h : check p row pegs smaller = .ok ())
    (distinct : p.pegs.Nodup)
    (won : pegs.isSome → p.Winnable) : ∃ kind, p.board.lines = .lattice kind ∧ IsLeast kind row pegs := by
  obtain ⟨⟨lines, holes⟩, soldiers, goal, most, moves, moving, _, _, _⟩ := p
  simp only [check, bind_ok, expect_ok, require_ok, exists_unit, Bool.and_eq_true, Option.isNone_iff_eq_none,
    Board.lattice?_eq_some] at h
  obtain ⟨kind, rfl, ⟨⟨⟨rfl, rfl⟩, rfl⟩, rfl⟩, aimed, behind, h⟩ := h
  obtain rfl : goal = .cover [target row] := by cases goal <;> simp_all [Goal.cells]
  refine ⟨kind, rfl, ?_⟩
  split at h <;> simp at h
  · refine ⟨⟨soldiers, ⟨distinct, fun cell among => ?_,
      (won rfl).imp fun _ h => ⟨h.1, h.2.1, nofun, nofun, Nat.zero_le _, nofun⟩⟩, h.1⟩,
      fun _ reaches => by have := Ball.sound h.2.2 reaches; omega⟩
    have := List.all_eq_true.1 behind cell among
    split at this
    · exact ⟨_, _, rfl, by simpa using this⟩
    · cases this
  · exact none_reaches h

end Pegsat.Army
