import Pegsat.Basic.Check
import Verify.Read.Proof
/-! Reads a certificate file: a JSON object, and then the bulk data that it announces. -/
namespace Verify
open Pegsat Json

structure File where
  certificate : Certificate
  /-- The first damage in the bulk data, which may be why the checker rejects. -/
  damage : Option String

/-- An editor may leave this much white space after the object, and at the end of the file. -/
def mostPadding : Nat := 4096

private def isBlank (bytes : ByteArray) : Bool := bytes.data.all ([9, 10, 12, 13, 32].contains ·)

private def converted : String :=
  "its line ends were converted, which damages the bulk data; copy it again in binary mode"

/-- It is read before all else, so that a later format is named before its new keys are. -/
private def checkFormat (json : Json) : Read Unit := do
  let .object entries := json | json.isNot "an object"
  let format ← Fields.get ⟨entries.toList⟩ "format" asNat
  if format != 1 then refuse s!"unknown format {format}; this checker reads format 1"

private def readVerdict : Json → Read Statement := asChoice "verdict" fun
  | "winnable" => some (plain .winnable)
  | "unwinnable" => some (plain .unwinnable)
  | _ => none

private def readClaim (lines : Lines) : Json → Read Statement := asChoice "claim" fun
  | "finishes" => some (.finishes <$> readCells ·)
  | "fewest" => some (.fewest <$> asNat ·)
  | "most" => some (.mostPegs <$> asNat ·)
  | "sweep" => some (.longestSweep <$> asNat ·)
  | "winning_jumps" => some (.winningJumps <$> asList (readJump lines) ·)
  | "shortest" => some (.shortest <$> asNat ·)
  | "shortest_between" => some fun json => do
    let fields ← json.asFields ["at_least", "at_most"]
    return .shortestBetween (← fields.get "at_least" asNat) (← fields.get? "at_most" asNat)
  | "part" => some fun json => do
    let fields ← json.asFields ["given", "solved", "found_by"]
    discard (fields.get? "found_by" asText)
    return .part (← fields.get "given" (asList (readCondition lines))) (← fields.get "solved" asBool)
  | "no_design" => some fun json => do
    let fields ← json.asFields ["pegs", "symmetry"]
    return .noDesign (← fields.get "pegs" asNat32) (← fields.get "symmetry" (asList readIsometry))
  | "least_army" => some fun json => do
    let fields ← json.asFields ["row", "pegs"]
    return .leastArmy (← fields.get "row" asNat) (← fields.get? "pegs" asNat)
  | _ => none

private def readCertificate (json : Json) : ReadBulk Certificate := do
  checkFormat json
  let fields ← json.asFields ["format", "problem", "verdict", "claim", "proof"]
  let problem ← fields.get (m := Read) "problem" readProblem
  let lines := problem.board.lines
  let verdict ← fields.get? (m := Read) "verdict" readVerdict
  let statement ← match verdict, ← fields.get? (m := Read) "claim" (readClaim lines) with
    | some statement, none | none, some statement => pure statement
    | _, _ => refuse "it must have either a verdict or a claim"
  fields.get "proof" fun json => do
    let fields ← json.asFields ["solutions", "loss", "smaller_armies"]
    let smallerArmies ← fields.get? (m := Read) "smaller_armies" (readSmallerArmies lines)
    let solutions ← fields.getD (m := Read) "solutions" (asList (asList (readJump lines))) []
    let loss ← fields.get? "loss" (readLoss lines mostProofLevels)
    return ⟨problem, statement, solutions, loss, smallerArmies⟩

def readFile (bytes : ByteArray) : Check File := do
  let start := if bytes.extract 0 3 == "\uFEFF".toUTF8 then 3 else 0
  let (json, stop) ← (Json.parse bytes start).mapError (.rejected s!"its first line is no JSON: {·}")
  let padding := bytes.extract stop (stop + mostPadding)
  let ending := padding.extract 0 ((padding.findIdx? (· == 10)).elim padding.size (· + 1))
  require (isBlank ending)
    (if ending[0]? == some 13 then converted else "its first line goes on after the JSON object")
  let (certificate, bulk) ← (readCertificate json (.at bytes (stop + ending.size))).mapError fun fault =>
    .rejected (if fault.place.isEmpty then fault.cause else s!"{fault.place.drop 1}: {fault.cause}")
  let extra := bytes.size - bulk.offset
  require (extra ≤ mostPadding && isBlank (bytes.extract bulk.offset bytes.size)) <|
    if ending.data.contains 13 && bulk.offset > stop + ending.size then converted
    else s!"it has {extra} bytes more than it announces: something was added to it"
  return ⟨certificate, bulk.damage⟩

end Verify
