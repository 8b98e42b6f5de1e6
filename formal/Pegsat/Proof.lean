import Pegsat.Rules
/-! A certificate as data. `docs/certificates.md` describes each field. -/
namespace Pegsat

/-- One weight for each numbered cell. -/
abbrev Weights := Array Int

/-- A piece of bulk data, decompressed. -/
abbrev Numbers := Array Nat

inductive Condition
  | finish (cells : List Cell)
  | opening (jumps : List (Jump Cell))
  | postponed (jump : Jump Cell)
  | fate (cell : Cell) (isTaken : Bool)

structure Isometry where
  axes : List Cell
  shift : Cell

structure Trees where
  marked : List Cell
  helpers : List Cell
  prices : List Nat
  count : Nat
  list : Numbers

inductive Fact
  | colouring
  | parity (cells : List Cell)
  | pagoda (weights : Weights)
  | budget (weights : Weights)
  | arrivals (cell : Cell) (atMost : Nat) (weights : Weights)
  | trees (trees : Trees)
  | regions (regions : List (List Cell))

inductive Count
  | split (jump : Jump Cell) (atMost : Nat)
  | pagoda (weights : Weights)

inductive Encoding | sequential | parallel | event | move

structure Side where
  guards : List Weights
  layers : List Nat
  positions : Numbers

structure Search where
  symmetries : List (Array Nat)
  stranding : Bool
  forward : Side
  backward : Side

structure MoveGuard where
  cells : Weights
  /-- One weight for each listed region. -/
  regions : List Nat

structure MoveSearch where
  symmetries : List (Array Nat)
  regions : List (List Cell)
  unit : Nat
  guards : List MoveGuard

structure Automaton where
  /-- For each state, the one after a vacancy and the one after a peg. -/
  next : Array (Nat × Nat)
  accepting : Array Bool

structure Island (Loss : Type) where
  window : List Cell
  keeps : Nat
  loss : Option Loss

inductive End (Loss : Type)
  | counting
  | colouring
  | outOfReach (cell : Cell)
  | automaton (automaton : Automaton)
  | lastJump (automaton : Automaton) (bar : Array Nat)
  | noFinish
  | pagoda (weights : Weights)
  | counts (nodes : List Count)
  | refutation (encoding : Encoding) (lrat : Numbers)
  | search (search : Search)
  | trees (trees : Trees)
  | cases (branches : List (Condition × Loss))
  | closings (branches : List (Jump Cell × Loss))
  | known (map : Isometry)
  | islands (islands : List (Island Loss))
  | regions
  | moveSearch (search : MoveSearch)
  | relaxed (loss : Loss)
  | games
  | sweeps (branches : List (List Cell × Loss))

inductive Loss
  | mk (window : Option (List Cell)) (facts : List Fact) (ending : End Loss)

structure SmallerArmies where
  radius : Nat
  counts : List Count

inductive Statement
  | winnable
  | unwinnable
  | finishes (cells : List Cell)
  | fewest (pegs : Nat)
  | winningJumps (jumps : List (Jump Cell))
  | mostPegs (pegs : Nat)
  | longestSweep (jumps : Nat)
  | shortest (moves : Nat)
  | shortestBetween (atLeast : Nat) (atMost : Option Nat)
  | part (given : List Condition) (solved : Bool)
  | noDesign (pegs : Nat) (symmetry : List Isometry)
  | leastArmy (row : Nat) (pegs : Option Nat)

structure Certificate where
  problem : Problem
  statement : Statement
  solutions : List (List (Jump Cell))
  loss : Option Loss
  smallerArmies : Option SmallerArmies := none

end Pegsat
