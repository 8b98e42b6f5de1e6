import Pegsat.Basic.CellSet
import Verify.Read.Shape
/-! Reads and validates problem JSON. -/
namespace Verify
open Pegsat Json

def mostCells : Nat := 5000000
def mostLines : Nat := 1000000
def mostCoordinate : Nat := 1000000000

/-- Play can take a peg a few cells beyond the range of a problem. -/
def readCell (json : Json) : Read Cell := do
  let cell ← json.asList (asInteger (-(mostCoordinate + 1000 : Nat)) (mostCoordinate + 1000 : Nat))
  if cell.isEmpty || cell.length > 6 then refuse s!"a cell has 1 to 6 coordinates, not {cell.length}"
  return cell

def readCells : Json → Read (List Cell) := asList readCell

/-- Reading order, for cells with the same number of coordinates. -/
private def order : Cell → Cell → Ordering
  | x :: a, y :: b => (order a b).then (compare x y)
  | _, _ => .eq

private def firstRepeat? : List Cell → Option Cell
  | a :: rest@(b :: _) => if a == b then some a else firstRepeat? rest
  | _ => none

/-- Distinct cells of the board, which it puts in reading order. -/
private def readPlaces (dimensions : Nat) (holes : Option CellSet) (json : Json) : Read (List Cell) := do
  let cells ← json.asList fun json => do
    let cell ← readCell json
    if cell.length != dimensions then
      refuse s!"{cell.name} has {cell.length} coordinates, but the first peg has {dimensions}"
    if cell.any (·.natAbs > mostCoordinate) then refuse s!"{cell.name} has a coordinate beyond ±10^9"
    unless holes.all (·.contains cell) do refuse s!"{cell.name} is off the board"
    return cell
  if cells.length > mostCells then refuse s!"over the limit of {mostCells} cells"
  let cells := cells.mergeSort (order · · |>.isLE)
  if let some cell := firstRepeat? cells then refuse s!"{cell.name} is listed twice"
  return cells

private def readDimensions (pegs : Json) : Read Nat := do
  let .list pegs := pegs | pegs.isNot "a list"
  let some first := pegs[0]? | refuse "there must be at least one peg"
  List.length <$> within "[0]" (readCell first)

private def readLattice (dimensions : Nat) : Json → Read Lattice :=
  let inPlane (kind : Lattice) (json : Json) : Read Lattice :=
    if dimensions == 2 then plain kind json else refuse s!"its cells have 2 coordinates, not {dimensions}"
  asChoice "lattice" fun
    | "square" => some (plain .square)
    | "triangular" => some (inPlane .triangular)
    | "diagonal" => some (inPlane .diagonal)
    | _ => none

/-- The lines or the edges: each is a list of different holes, of which `tuple` makes a triple or a pair. -/
private def readTuples {α} (holes : CellSet) (size : Nat) (tuple : List Cell → α) (json : Json) :
    Read (List α) := do
  let tuples ← json.asList fun json => do
    let cells ← readCells json
    if cells.length != size then refuse s!"it has {cells.length} holes, not {size}"
    for cell in cells do
      unless holes.contains cell do refuse s!"{cell.name} is not one of the holes"
      if cells.count cell > 1 then refuse s!"{cell.name} stands twice in it"
    return tuple cells
  if tuples.length > mostLines then refuse s!"over the limit of {mostLines}"
  return tuples

private def readGraph (holes : CellSet) (json : Json) : Read Lines := do
  let edges ← readTuples holes 2 (fun cells => (cells[0]!, cells[1]!)) json
  let arcs := CellSet.of (edges.flatMap fun (a, b) => [a ++ b, b ++ a])
  let stars := arcs.toList.splitBy fun a b => a.take (a.length / 2) == b.take (b.length / 2)
  let lines := stars.foldl (fun sum star => sum + star.length * (star.length - 1) / 2) 0
  if lines > mostLines then refuse s!"they form {lines} lines, over the limit of {mostLines}"
  return .graph edges

private def readLines (fields : Fields) (dimensions : Nat) (holes : Option CellSet) : Read Lines := do
  let lattice ← fields.getD "lattice" (some <$> readLattice dimensions ·) none
  match lattice, holes, ← fields.get? "lines" pure, ← fields.get? "edges" pure with
  | _, _, none, none => return .lattice (lattice.getD .square)
  | _, _, some _, some _ => refuse "a board has `lines` or `edges`, not both"
  | some _, _, _, _ => refuse "a board with `lines` or `edges` has no lattice"
  | _, none, _, _ => refuse "a board with `lines` or `edges` must list its holes"
  | _, some holes, some _, _ =>
    .listed <$> fields.get "lines" (readTuples holes 3 fun cells => (cells[0]!, cells[1]!, cells[2]!))
  | _, some holes, _, some _ => fields.get "edges" (readGraph holes)

private def readGoal (places : Json → Read (List Cell)) (json : Json) : Read Goal := do
  let goal ← json.asChoice "goal" fun
    | "at_most" => some (Goal.atMost <$> asNat ·)
    | "exactly" => some (Goal.exactly <$> places ·)
    | "cover" => some (Goal.cover <$> places ·)
    | "stuck" => some (Goal.stuck <$> asNat ·)
    | _ => none
  if goal matches .atMost 0 | .exactly [] | .cover [] then refuse "it must allow at least one peg"
  return goal

private def readMarks (problem : Problem) (json : Json) : Read (List (Cell × Cell)) := do
  let marks ← json.asList fun json => do
    let fields ← json.asFields ["from", "to"]
    return (← fields.get "from" readCell, ← fields.get "to" readCell)
  let (pegs, holes) := (CellSet.of problem.pegs, problem.board.holes.map CellSet.of)
  for (first, last) in marks do
    unless pegs.contains first do refuse s!"{first.name} holds no peg"
    unless last.length == first.length && last.all (·.natAbs ≤ mostCoordinate) && holes.all (·.contains last) do
      refuse s!"{last.name} is off the board"
  unless areDistinct (marks.map (·.1)) && areDistinct (marks.map (·.2)) do refuse "a cell is listed twice"
  return marks.mergeSort (order ·.2 ·.2 |>.isLE)

def readProblem (json : Json) : Read Problem := do
  let fields ← json.asFields
    ["name", "lattice", "holes", "lines", "edges", "pegs", "goal", "max_jumps", "max_moves", "moving", "meta",
      "final_sweep", "swept", "marked"]
  discard (fields.get? "name" asText)
  let dimensions ← fields.get "pegs" readDimensions
  let holes ← fields.get? "holes" (readPlaces dimensions none)
  let board := holes.map CellSet.of
  let problem : Problem := {
    board := ⟨← readLines fields dimensions board, holes⟩
    pegs := ← fields.get "pegs" (readPlaces dimensions board)
    goal := ← fields.getD "goal" (readGoal (readPlaces dimensions board)) (.atMost 1)
    maxJumps := ← fields.get? "max_jumps" asNat
    maxMoves := ← fields.get? "max_moves" asNat
    moving := ← fields.get? "moving" readCell
    finalSweep := (← fields.get? "final_sweep" asNat).getD 0
    swept := (← fields.get? "swept" asNat).getD 0 }
  let problem := { problem with marked := (← fields.get? "marked" (readMarks problem)).getD [] }
  unless (problem.finalSweep == 0 && problem.marked.isEmpty) || problem.goal matches .atMost 1 | .exactly _ do
    refuse "`final_sweep` and `marked` need the goal `exactly`, or `at_most` 1"
  if problem.swept > mostCells then refuse s!"`swept` is over the limit of {mostCells}"
  if problem.swept != 0 && (problem.finalSweep == 0 || problem.moving.isNone) then
    refuse "`swept` needs `final_sweep` and `moving`"
  if let some cell := problem.moving then within ".moving" do
    if problem.maxMoves.isNone && problem.finalSweep == 0 then refuse "it needs `max_moves` or `final_sweep`"
    unless problem.pegs.contains cell do refuse s!"{cell.name} holds no peg"
  return problem

end Verify
