import Verify.Read.Bulk
import Verify.Read.Problem
/-! Reads a proof of loss. -/
namespace Verify
open Pegsat Json

def mostProofLevels : Nat := 100

variable (lines : Lines)

def readJump (json : Json) : Read (Jump Cell) := do
  let fields ← json.asFields ["from", "over", "to"]
  let (source, target) := (← fields.get "from" readCell, ← fields.get "to" readCell)
  match lines, ← fields.get? "over" readCell with
  | .lattice _, none => return ⟨source, source.zipWith (fun a b => (a + b).tdiv 2) target, target⟩
  | .lattice _, some _ => refuse "a jump on a lattice has no `over`"
  | _, some over => return ⟨source, over, target⟩
  | _, none => refuse "a jump on a board of `lines` or `edges` needs `over`"

def readCondition : Json → Read Condition := asChoice "condition" fun
  | "finish" => some (.finish <$> readCells ·)
  | "opening" => some (.opening <$> asList (readJump lines) ·)
  | "postponed" => some (.postponed <$> readJump lines ·)
  | "taken" => some ((.fate · true) <$> readCell ·)
  | "spared" => some ((.fate · false) <$> readCell ·)
  | _ => none

private def readWeights : Json → Read Weights := asArray (asInteger (-2 ^ 31) (2 ^ 31 - 1))

private def readCount : Json → Read Count := asChoice "node" fun
  | "split" => some fun json => do
    let fields ← json.asFields ["jump", "at_most"]
    return .split (← fields.get "jump" (readJump lines)) (← fields.get "at_most" asNat32)
  | "pagoda" => some (.pagoda <$> readWeights ·)
  | _ => none

def readSmallerArmies (json : Json) : Read SmallerArmies := do
  let fields ← json.asFields ["radius", "counts"]
  return ⟨← fields.get "radius" asNat, ← fields.get "counts" (asList (readCount lines))⟩

def readIsometry (json : Json) : Read Isometry := do
  let fields ← json.asFields ["axes", "shift"]
  return ⟨← fields.get "axes" readCells, ← fields.get "shift" readCell⟩

private def readAutomaton (json : Json) : Read Automaton := do
  let fields ← json.asFields ["next", "accepting"]
  let pair (json : Json) : Read (Nat × Nat) := do
    let #[vacancy, peg] ← json.asArray asNat | refuse "expected two states"
    return (vacancy, peg)
  return ⟨← fields.get "next" (asArray pair), ← fields.get "accepting" (asArray asBool)⟩

private def readLastJump (json : Json) : Read (End Loss) := do
  let fields ← json.asFields ["automaton", "bar"]
  return .lastJump (← fields.get "automaton" readAutomaton) (← fields.get "bar" (asArray asNat))

private def readEncoding : Json → Read Encoding := asChoice "encoding" fun
  | "sequential-1" => some (plain .sequential)
  | "parallel-1" => some (plain .parallel)
  | "event-1" => some (plain .event)
  | "move-1" => some (plain .move)
  | _ => none

private def readRefutation (json : Json) : ReadBulk (End Loss) := do
  let fields ← json.asFields ["encoding", "lrat"]
  return .refutation (← fields.get (m := Read) "encoding" readEncoding) (← fields.get "lrat" readNumbers)

private def readSide (json : Json) : ReadBulk Side := do
  let fields ← json.asFields ["guards", "layers", "positions"]
  return {
    guards := ← fields.get (m := Read) "guards" (asList readWeights)
    layers := ← fields.get (m := Read) "layers" (asList asNat)
    positions := ← fields.get "positions" readNumbers }

private def readSearch (json : Json) : ReadBulk Search := do
  let fields ← json.asFields ["symmetries", "stranding", "forward", "backward"]
  return {
    symmetries := ← fields.get (m := Read) "symmetries" (asList (asArray asNat))
    stranding := ← fields.getD (m := Read) "stranding" asBool false
    forward := ← fields.get "forward" readSide
    backward := ← fields.get "backward" readSide }

private def readMoveSearch (json : Json) : Read MoveSearch := do
  let fields ← json.asFields ["symmetries", "regions", "unit", "guards"]
  let guard (json : Json) : Read MoveGuard := do
    let fields ← json.asFields ["cells", "regions"]
    return ⟨← fields.get "cells" readWeights, ← fields.get "regions" (asList asNat)⟩
  return {
    symmetries := ← fields.get "symmetries" (asList (asArray asNat))
    regions := ← fields.get "regions" (asList readCells)
    unit := ← fields.get "unit" asNat
    guards := ← fields.get "guards" (asList guard) }

private def readTrees (json : Json) : ReadBulk Trees := do
  let fields ← json.asFields ["marked", "helpers", "prices", "count", "list"]
  return {
    marked := ← fields.get (m := Read) "marked" readCells
    helpers := ← fields.get (m := Read) "helpers" readCells
    prices := ← fields.getD (m := Read) "prices" (asList asNat32) []
    count := ← fields.get (m := Read) "count" asNat
    list := ← fields.get "list" readNumbers }

private def readFact : Json → ReadBulk Fact :=
  let simple (read : Json → Read Fact) : Option (Json → ReadBulk Fact) := some (read ·)
  asChoice "fact" fun
    | "colouring" => simple (plain .colouring)
    | "parity" => simple (.parity <$> readCells ·)
    | "pagoda" => simple (.pagoda <$> readWeights ·)
    | "budget" => simple (.budget <$> readWeights ·)
    | "arrivals" => simple fun json => do
      let fields ← json.asFields ["cell", "at_most", "weights"]
      return .arrivals (← fields.get "cell" readCell) (← fields.get "at_most" asNat)
        (← fields.get "weights" readWeights)
    | "trees" => some (.trees <$> readTrees ·)
    | "regions" => simple (.regions <$> asList readCells ·)
    | _ => none

private def readEnd (readLoss : Json → ReadBulk Loss) : Json → ReadBulk (End Loss) :=
  let simple (read : Json → Read (End Loss)) : Option (Json → ReadBulk (End Loss)) := some (read ·)
  let branches {α} (key : String) (read : Json → Read α) : Json → ReadBulk (List (α × Loss)) :=
    asList fun json => do
      let fields ← json.asFields [key, "loss"]
      return (← fields.get (m := Read) key read, ← fields.get "loss" readLoss)
  let island (json : Json) : ReadBulk (Island Loss) := do
    let fields ← json.asFields ["window", "keeps", "loss"]
    return ⟨← fields.get (m := Read) "window" readCells, ← fields.get (m := Read) "keeps" asNat,
      ← fields.get? "loss" readLoss⟩
  asChoice "rule" fun
    | "counting" => simple (plain .counting)
    | "colouring" => simple (plain .colouring)
    | "no_finish" => simple (plain .noFinish)
    | "out_of_reach" => simple (.outOfReach <$> readCell ·)
    | "pagoda" => simple (.pagoda <$> readWeights ·)
    | "counts" => simple (.counts <$> asList (readCount lines) ·)
    | "automaton" => simple (.automaton <$> readAutomaton ·)
    | "last_jump" => simple readLastJump
    | "known" => simple (.known <$> readIsometry ·)
    | "regions" => simple (plain .regions)
    | "move_search" => simple (.moveSearch <$> readMoveSearch ·)
    | "relaxed" => some (.relaxed <$> readLoss ·)
    | "refutation" => some readRefutation
    | "search" => some (.search <$> readSearch ·)
    | "trees" => some (.trees <$> readTrees ·)
    | "cases" => some (.cases <$> branches "given" (readCondition lines) ·)
    | "closings" => some (.closings <$> branches "jump" (readJump lines) ·)
    | "games" => simple (plain .games)
    | "sweeps" => some (.sweeps <$> branches "before" readCells ·)
    | "islands" => some (.islands <$> asList island ·)
    | _ => none

def readLoss : (levels : Nat) → Json → ReadBulk Loss
  | 0, _ => refuse s!"proofs are nested over {mostProofLevels} deep"
  | levels + 1, json => do
    let fields ← json.asFields ["window", "facts", "end"]
    return ⟨← fields.get? (m := Read) "window" readCells,
      ← fields.getD "facts" (asList readFact) [],
      ← fields.get "end" (readEnd lines (readLoss levels))⟩

end Verify
