/-! The rules of peg solitaire. A theorem about `Problem.Winnable` rests on this file alone. -/
namespace Pegsat

/-- A cell is given by its coordinates, such as `[3, -1]`. -/
abbrev Cell := List Int
instance : Add Cell := ⟨List.zipWith (· + ·)⟩

/-- The peg on `source` jumps over the peg on `over`, which is removed, and lands on `target`. -/
structure Jump (Hole : Type) where
  (source over target : Hole) deriving DecidableEq

/-- A position says of each hole whether a peg stands there. -/
abbrev Position (Hole : Type) := Hole → Bool

variable {Hole : Type} [DecidableEq Hole]
def pegsOn (holes : List Hole) : Position Hole := fun hole => hole ∈ holes

def Jump.IsLegal (j : Jump Hole) (peg : Position Hole) : Prop :=
  j.source ≠ j.over ∧ peg j.source ∧ peg j.over ∧ ¬ peg j.target

def Jump.play (j : Jump Hole) (peg : Position Hole) : Position Hole :=
  fun hole => hole = j.target ∨ (peg hole ∧ hole ≠ j.source ∧ hole ≠ j.over)

/-- In a game, each jump is one that the board allows, and is legal when its turn comes. -/
def IsGame (allows : Jump Hole → Prop) : Position Hole → List (Jump Hole) → Prop
  | _, [] => True
  | peg, j :: rest => allows j ∧ j.IsLegal peg ∧ IsGame allows (j.play peg) rest

def after (peg : Position Hole) (game : List (Jump Hole)) := game.foldl (fun peg j => j.play peg) peg

/-- A move is a run of jumps by one peg. The peg on `moving` may jump on without a new move. -/
def moves (moving : Option Hole) : List (Jump Hole) → Nat
  | [] => 0
  | j :: rest => (if moving = some j.source then 0 else 1) + moves (some j.target) rest

/-- The jumps in the last move. The peg on `moving` has made `swept` of them already. -/
def sweep (moving : Option Hole) (swept : Nat) : List (Jump Hole) → Nat
  | [] => swept
  | j :: rest => sweep (some j.target) (if moving = some j.source then swept + 1 else 1) rest

/-- The peg on `hole` is never jumped over, and ends on `last`. -/
def Travels (hole last : Hole) : List (Jump Hole) → Prop
  | [] => hole = last
  | j :: rest => j.over ≠ hole ∧ Travels (if j.source = hole then j.target else hole) last rest

inductive Lattice | square | triangular | diagonal
/-- The steps from a cell to its neighbours. The square lattice has any number of dimensions. -/
def Lattice.HasStep : Lattice → Cell → Prop
  | square, s => (s.map Int.natAbs).sum = 1
  | triangular, s => s ∈ [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1]]
  | diagonal, s => s ∈ [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [-1, -1], [-1, 1], [1, -1]]

/-- Pegs jump by two equal steps of a lattice, along listed lines, or along two edges of a graph. -/
inductive Lines
  | lattice (kind : Lattice) | listed (lines : List (Cell × Cell × Cell)) | graph (edges : List (Cell × Cell))

def Lines.Has : Lines → Jump Cell → Prop
  | lattice kind, ⟨a, b, c⟩ => ∃ s, kind.HasStep s ∧ s.length = a.length ∧ b = a + s ∧ c = b + s
  | listed lines, ⟨a, b, c⟩ => (a, b, c) ∈ lines ∨ (c, b, a) ∈ lines
  | graph edges, ⟨a, b, c⟩ => ((a, b) ∈ edges ∨ (b, a) ∈ edges) ∧ ((b, c) ∈ edges ∨ (c, b) ∈ edges)

structure Board where
  lines : Lines
  holes : Option (List Cell) -- `none` for the unbounded board

def Board.HasHole (board : Board) (cell : Cell) : Prop := ∀ holes ∈ board.holes, cell ∈ holes
def Board.Allows (board : Board) (j : Jump Cell) : Prop :=
  board.lines.Has j ∧ board.HasHole j.source ∧ board.HasHole j.over ∧ board.HasHole j.target

inductive Goal | atMost (pegs : Nat) | exactly (cells : List Cell) | cover (cells : List Cell) | stuck (pegs : Nat)
def Goal.IsMet (board : Board) : Goal → Position Cell → Prop
  | atMost k, peg => ∃ cells : List Cell, cells.length ≤ k ∧ peg = pegsOn cells
  | exactly cells, peg => peg = pegsOn cells
  | cover cells, peg => ∀ cell ∈ cells, peg cell
  | stuck k, peg => (∃ cells : List Cell, cells.Nodup ∧ k ≤ cells.length ∧ peg = pegsOn cells) ∧
    ∀ j, board.Allows j → ¬ j.IsLegal peg

structure Problem where
  board : Board
  pegs : List Cell
  goal : Goal
  maxJumps : Option Nat -- `none` for no bound
  maxMoves : Option Nat := none
  moving : Option Cell := none -- a peg that is in the middle of a move
  (finalSweep swept : Nat := 0)
  marked : List (Cell × Cell) := []

def Problem.IsWonBy (p : Problem) (game : List (Jump Cell)) : Prop :=
  IsGame p.board.Allows (pegsOn p.pegs) game ∧ p.goal.IsMet p.board (after (pegsOn p.pegs) game) ∧
    (∀ most ∈ p.maxJumps, game.length ≤ most) ∧ (∀ most ∈ p.maxMoves, moves p.moving game ≤ most) ∧
    p.finalSweep ≤ sweep p.moving p.swept game ∧ ∀ m ∈ p.marked, m.1 ∈ p.pegs ∧ Travels m.1 m.2 game

def Problem.Winnable (p : Problem) : Prop := ∃ game, p.IsWonBy game

end Pegsat
