import Pegsat.Basic.Check
import Pegsat.Board
import Pegsat.Proof
import Pegsat.Question
/-! This rule is declined. -/
namespace Pegsat

/-- The pairs of a start and a goal position that earlier cases have refuted on the same board. -/
def Known := Unit

def Known.nothing : Known := ()

def Known.Holds (_ : Known) (_ : Board) : Prop := True

def Known.note (known : Known) (_ : Question) : Known := known

def Known.check (_ : Known) (_ : Question) (_ : Isometry) : Check Unit := throw (.declined "known")

variable {known : Known} {q : Question}

theorem Known.holds_nothing {board} : Known.nothing.Holds board := trivial

theorem Known.Holds.note (_ : known.Holds q.board) (_ : q.WellFormed) (_ : q.Lost) :
    (known.note q).Holds q.board := trivial

theorem Known.sound {map} (h : known.check q map = .ok ()) (_ : known.Holds q.board)
    (_ : q.WellFormed) : q.Lost := by
  simp [Known.check] at h

end Pegsat
