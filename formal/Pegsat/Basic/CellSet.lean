import Std.Data.TreeSet
import Pegsat.Basic.Sorting
import Pegsat.Rules
/-! Sets of cells. They are search trees, which Lean's kernel can evaluate, unlike hash tables. -/
namespace Pegsat

abbrev CellSet := Std.TreeSet Cell

def CellSet.of (cells : List Cell) : CellSet := Std.TreeSet.ofList cells

@[simp] theorem CellSet.mem_of {cells : List Cell} {cell} : cell ∈ CellSet.of cells ↔ cell ∈ cells := by
  simp [CellSet.of]

def areDistinct (cells : List Cell) : Bool := go ∅ cells where
  go (seen : CellSet) : List Cell → Bool
    | [] => true
    | cell :: rest => !seen.contains cell && go (seen.insert cell) rest

theorem nodup_of_areDistinct {cells} (h : areDistinct cells) : cells.Nodup := by
  suffices ∀ seen, areDistinct.go seen cells → cells.Nodup ∧ ∀ c ∈ cells, c ∉ seen from (this _ h).1
  clear h
  induction cells with
  | nil => simp
  | cons cell rest ih =>
    intro seen h
    simp [areDistinct.go] at h
    have := ih _ h.2
    simp at this
    grind

/-- Reading order compares the last coordinates first. -/
def readsBefore (a b : Cell) : Bool := (compare a.reverse b.reverse).isLT

def inReadingOrder (cells : List Cell) : List Cell := sortedBy (fun a b => !readsBefore b a) cells

@[simp] theorem mem_inReadingOrder {cells cell} : cell ∈ inReadingOrder cells ↔ cell ∈ cells :=
  mem_sortedBy _

def Cell.name (cell : Cell) : String := "[" ++ ",".intercalate (cell.map toString) ++ "]"

def Jump.name (j : Jump Cell) : String := s!"{Cell.name j.source}-{Cell.name j.target}"

end Pegsat
