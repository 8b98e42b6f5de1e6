import Pegsat.Basic.CellSet
import Pegsat.Geometry.Lattice
/-! The jumps that a board allows, as a list and as a test. -/
namespace Pegsat

def Jump.towards (source step : Cell) : Jump Cell := ⟨source, source + step, source + step + step⟩

/-- A board with its holes in a set. -/
structure Board.Index where
  holes : Option CellSet

def Board.index (board : Board) : Board.Index := ⟨board.holes.map CellSet.of⟩

def Board.Index.has (index : Board.Index) (cell : Cell) : Bool := index.holes.all (·.contains cell)

@[simp] theorem Board.index_has {board : Board} {cell} : board.index.has cell ↔ board.HasHole cell := by
  cases h : board.holes <;> simp [Board.index, Board.Index.has, Board.HasHole, h]

/-- The jumps from one cell. On a lattice they may leave the board. -/
def Lines.jumpsFrom (source : Cell) : Lines → List (Jump Cell)
  | .lattice kind => (kind.steps source.length).map (Jump.towards source)
  | .listed lines =>
    (lines.filterMap fun (a, b, c) => if a = source then some ⟨a, b, c⟩ else none) ++
      lines.filterMap fun (a, b, c) => if c = source then some ⟨c, b, a⟩ else none
  | .graph edges =>
    let around cell := (edges.filterMap fun (a, b) => if a = cell then some b else none) ++
      edges.filterMap fun (a, b) => if b = cell then some a else none
    (around source).flatMap fun over => (around over).map (⟨source, over, ·⟩)

@[simp] theorem Lines.mem_jumpsFrom {lines : Lines} {source j} :
    j ∈ lines.jumpsFrom source ↔ lines.Has j ∧ j.source = source := by
  obtain ⟨a, b, c⟩ := j
  cases lines <;> simp [Lines.jumpsFrom, Lines.Has, Lattice.mem_steps, Jump.towards] <;> grind

def Board.allows (board : Board) (index : Board.Index) (j : Jump Cell) : Bool :=
  (board.lines.jumpsFrom j.source).contains j && j.cells.all index.has

@[simp] theorem Board.allows_iff {board : Board} {j} : board.allows board.index j ↔ board.Allows j := by
  simp [Board.allows, Board.Allows, Jump.cells]

private theorem Cell.add_neg {a s : Cell} (h : s.length = a.length) : a + s + s.map (-·) = a := by
  induction a generalizing s <;> cases s <;> simp_all; omega

theorem Lines.Has.reversed {lines : Lines} {j : Jump Cell} (h : lines.Has j) : lines.Has j.reversed := by
  obtain ⟨a, b, c⟩ := j
  cases lines with
  | lattice kind =>
    obtain ⟨s, step, length, rfl, rfl⟩ := h
    refine ⟨s.map (-·), ?_, by simp [length], (Cell.add_neg (by simp [length])).symm,
      (Cell.add_neg length).symm⟩
    cases kind
    · simpa [Lattice.HasStep, Function.comp_def] using step
    all_goals clear length; revert s; simp [Lattice.HasStep]
  | listed => exact h.symm
  | graph => exact ⟨h.2.symm, h.1.symm⟩

end Pegsat
