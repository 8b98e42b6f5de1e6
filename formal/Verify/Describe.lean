import Pegsat.Basic.CellSet
import Pegsat.Proof
/-! A problem and a statement in words, so that a referee can see what was checked. -/
namespace Verify
open Pegsat

def counted (count : Nat) (noun : String) : String := s!"{count} {noun}{if count == 1 then "" else "s"}"

/-- The words on indented lines of at most 100 characters. -/
def wrapped (words : List String) (indent := "  ") : List String := Id.run do
  let mut (lines, line) := (#[], "")
  for word in words do
    if !line.isEmpty && line.length + word.length ≥ 100 then (lines, line) := (lines.push line, "")
    line := (if line.isEmpty then indent else line.push ' ') ++ word
  return (if line.isEmpty then lines else lines.push line).toList

private def path (cells : List Cell) : String := "-".intercalate (cells.map Cell.name)

private def listing (heading : String) (cells : List Cell) : List String :=
  heading :: wrapped (cells.map Cell.name)

/-- Draws a problem in one or two dimensions, if it fits on a screen. -/
def diagram (problem : Problem) : List String := Id.run do
  let wanted := match problem.goal with | .atMost _ | .stuck _ => [] | .exactly cells | .cover cells => cells
  let cells := problem.board.holes.getD (problem.pegs ++ wanted)
  let range (axis : Nat) : Int × Int :=
    let values := cells.map (·.getD axis 0)
    (values.min?.getD 0, values.max?.getD 0)
  let ((left, right), (top, bottom)) := (range 0, range 1)
  let dimensions := (cells.headD []).length
  if dimensions > 2 || right - left ≥ 48 || bottom - top ≥ 48 then return []
  let (pegs, holes) := (CellSet.of problem.pegs, problem.board.holes.map CellSet.of)
  let symbol (cell : Cell) :=
    if pegs.contains cell then "X" else if holes.all (·.contains cell) then "." else " "
  let span (first last : Int) := (List.range (last + 1 - first).toNat).map (first + Int.ofNat ·)
  let row (y : Int) := " ".intercalate ((span left right).map fun x => symbol ([x, y].take dimensions))
  let corner := Cell.name ([left, top].take dimensions)
  return s!"Start, with X for a peg and {corner} at the top left:" ::
    (span top bottom).map fun y => ("  " ++ row y).trimAsciiEnd.toString

private def describeLines : Lines → List String
  | .lattice .square => ["Jumps: on the square lattice, along each axis"]
  | .lattice .triangular => ["Jumps: on the triangular lattice, along both axes and [1,1]"]
  | .lattice .diagonal => ["Jumps: on the diagonal lattice, along both axes, [1,1] and [1,-1]"]
  | .listed lines => s!"Jumps: from either end over the middle of {counted lines.length "line"}" ::
    wrapped (lines.map fun (a, b, c) => path [a, b, c])
  | .graph edges => s!"Jumps: along any path of two edges in a graph with {counted edges.length "edge"}" ::
    wrapped (edges.map fun (a, b) => path [a, b])

def describeProblem (problem : Problem) : List String := List.flatten [
  diagram problem,
  describeLines problem.board.lines,
  match problem.board.holes with
  | none => ["Board: unbounded"]
  | some holes => listing s!"Board: {counted holes.length "hole"}" holes,
  listing s!"Pegs: {problem.pegs.length}" problem.pegs,
  match problem.goal with
  | .atMost pegs => [s!"Goal: at most {counted pegs "peg"}, anywhere"]
  | .exactly cells => listing "Goal: pegs on these cells and on no others" cells
  | .cover cells => listing "Goal: pegs on these cells, and others may remain" cells
  | .stuck pegs => [s!"Goal: at least {counted pegs "peg"}, and no legal jump"],
  [s!"Bound: {(problem.maxJumps.map (s!"at most {counted · "jump"}")).getD "none on the number of jumps"}"],
  problem.maxMoves.toList.map (s!"Bound: at most {counted · "move"}, where a move is a run of jumps by one peg"),
  problem.moving.toList.map (s!"Moving: the peg on {Cell.name ·} may jump on without a new move"),
  if problem.finalSweep == 0 then [] else [s!"Final sweep: the last move has at least {counted problem.finalSweep "jump"}"],
  if problem.swept == 0 then [] else [s!"Swept: the moving peg has made {counted problem.swept "jump"} already"],
  problem.marked.map fun (first, last) => s!"Marked: the peg on {first.name} is never taken, and ends on {last.name}"]

private def among (names : List String) : String := "{" ++ ", ".intercalate names ++ "}"

private def jumpName (j : Jump Cell) : String := path [j.source, j.over, j.target]

private def describeCondition : Condition → String
  | .finish cells => s!"the last peg stands on one of {among (cells.map Cell.name)}"
  | .opening [jump] => s!"{jumpName jump} is played next"
  | .opening jumps => s!"the next jump is one of {among (jumps.map jumpName)}"
  | .postponed jump => s!"{jumpName jump} is postponed"
  | .fate cell isTaken => s!"the peg on {Cell.name cell} is {if isTaken then "taken" else "not taken"} there"

private def describeMap (map : Isometry) : String :=
  s!"the map with axes {" ".intercalate (map.axes.map Cell.name)} and shift {Cell.name map.shift}"

/-- Only a verdict ends in the word `winnable` or `unwinnable`. -/
def describeStatement : Statement → String
  | .winnable => "the problem is winnable"
  | .unwinnable => "the problem is unwinnable"
  | .finishes cells =>
    s!"whatever the goal, the cells on which a last peg can stand are {among (cells.map Cell.name)}"
  | .fewest pegs => s!"whatever the goal, the least number of pegs that can remain is {pegs}"
  | .mostPegs pegs => s!"whatever the goal, the most pegs that can remain with no legal jump is {pegs}"
  | .longestSweep jumps => s!"the longest last move of any solution has {counted jumps "jump"}"
  | .winningJumps jumps => s!"the first jumps of the solutions are {among (jumps.map jumpName)}"
  | .shortest least => s!"whatever the bound on moves, a shortest solution has {counted least "move"}"
  | .shortestBetween least most =>
    s!"whatever the bound on moves, no solution has fewer than {counted least "move"}" ++
      (most.map (s!", and some solution has at most {·}")).getD ""
  | .part _ true => "the whole problem has a solution"
  | .part [] false => "the whole problem has no solution"
  | .part given false =>
    s!"there is no solution in which {", and then ".intercalate (given.map describeCondition)}"
  | .noDesign pegs symmetry =>
    s!"no start that is chosen among these pegs has {counted pegs "peg"} and a solution" ++
      if symmetry.isEmpty then "" else s!", if it is kept by {" and by ".intercalate (symmetry.map describeMap)}"
  | .leastArmy row (some pegs) =>
    s!"the least army on cells with y ≥ 0 that gets a peg to [0,-{row}] has {counted pegs "soldier"}"
  | .leastArmy row none => s!"no finite army on cells with y ≥ 0 gets a peg to [0,-{row}]"

end Verify
