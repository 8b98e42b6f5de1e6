import Std.Data.TreeSet
import Pegsat.Basic.Sorting
import Pegsat.Rules
/-! Sets of cells. They are search trees, which Lean's kernel can evaluate, unlike hash tables. -/
namespace Pegsat

abbrev CellSet := Std.TreeSet Cell

def CellSet.of (cells : List Cell) : CellSet := Std.TreeSet.ofList cells

@[simp] theorem CellSet.mem_of {cells : List Cell} {cell} : cell ∈ CellSet.of cells ↔ cell ∈ cells := by
  simp [CellSet.of]

/-- Reading order compares the last coordinates first. -/
def readsBefore (a b : Cell) : Bool := (compare a.reverse b.reverse).isLT

def inReadingOrder (cells : List Cell) : List Cell := sortedBy (fun a b => !readsBefore b a) cells

@[simp] theorem mem_inReadingOrder {cells cell} : cell ∈ inReadingOrder cells ↔ cell ∈ cells :=
  mem_sortedBy _

def isInReadingOrder : List Cell → Bool
  | a :: b :: rest => readsBefore a b && isInReadingOrder (b :: rest)
  | _ => true

def areDistinct (cells : List Cell) : Bool :=
  isInReadingOrder cells || isInReadingOrder (inReadingOrder cells)

private theorem nodup_of_isInReadingOrder {cells} (h : isInReadingOrder cells) : cells.Nodup := by
  suffices cells.Pairwise fun a b => compare a.reverse b.reverse = .lt from
    this.imp fun lt same => by simp [same] at lt
  induction cells with
  | nil => simp
  | cons a rest ih =>
    cases rest with
    | nil => simp
    | cons b rest =>
      simp only [isInReadingOrder, readsBefore, Bool.and_eq_true, Ordering.isLT_iff_eq_lt] at h
      exact .cons (List.forall_mem_cons.2
        ⟨h.1, fun c later => Std.TransCmp.lt_trans h.1 (List.rel_of_pairwise_cons (ih h.2) later)⟩) (ih h.2)

theorem nodup_of_areDistinct {cells} (h : areDistinct cells) : cells.Nodup :=
  (Bool.or_eq_true_iff.1 h).elim nodup_of_isInReadingOrder
    fun h => (sortedBy_perm ..).nodup_iff.1 (nodup_of_isInReadingOrder h)

def Cell.name (cell : Cell) : String := "[" ++ ",".intercalate (cell.map toString) ++ "]"

def Jump.name (j : Jump Cell) : String := s!"{Cell.name j.source}-{Cell.name j.target}"

end Pegsat
