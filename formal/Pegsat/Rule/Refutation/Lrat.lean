import Std.Tactic.BVDecide.LRAT.Actions
import Pegsat.Proof
import Pegsat.Basic.Check
import Pegsat.Rule.Refutation.Formula
/-! Reads a refutation into steps for Lean's LRAT checker. Nothing here needs to be trusted.

That checker only says yes or no, forgives some missing hints, and gives a tautology no number. So the
reader follows the hints itself, to name the lemma at fault and to accept just what the format allows. -/
namespace Pegsat.Refutation.Lrat
open Std.Tactic.BVDecide.LRAT (IntAction)

structure Clause where
  literals : Array Lit
  /-- Its number in Lean's checker, or 0 for a tautology. -/
  id : Nat

structure Reader where
  /-- The place of the next number to be read. -/
  place : Nat
  /-- Each clause that has not been deleted, at its number. -/
  clauses : Array (Option Clause)
  /-- A literal is false while its entry is the number of the lemma in hand. -/
  falsifiedIn : Array Nat
  nextId : Nat
  steps : Array IntAction

@[inline] def numberAt (numbers : Numbers) (place : Nat) : Check Nat :=
  expect numbers[place]? "the LRAT proof ends early"

/-- The count at `place`, which that many numbers must follow. -/
@[inline] def countAt (numbers : Numbers) (place most lemma : Nat) : Check Nat := do
  let count ← numberAt numbers place
  require (count ≤ most) s!"lemma {lemma} is longer than any can need to be"
  require (place + count < numbers.size) "the LRAT proof ends early"
  pure count

/-- The code of the one literal that is not false: 0 if there is none, and 1 if there are several. -/
def openLiteral (literals : Array Lit) (falsifiedIn : Array Nat) (lemma : Nat) : Nat :=
  literals.foldl (init := 0) fun found l =>
    if falsifiedIn.getD l.code 0 = lemma then found else if found = 0 ∨ found = l.code then l.code else 1

/-- Follows the hints from `place` on to a conflict, and lists their ids. -/
def follow (numbers : Numbers) (clauses : Array (Option Clause)) (place : Nat) (falsifiedIn ids : Array Nat) :
    (left : Nat) → Check (Array Nat × Array Nat)
  | 0 => throw (.rejected s!"lemma {clauses.size}: its hints reach no conflict")
  | left + 1 =>
    let lemma := clauses.size
    let hint := lemma - numbers.getD place 0
    match clauses.getD hint none with
    | none => throw (.rejected s!"lemma {lemma} cites absent clause {hint}")
    | some clause =>
      let ids := if clause.id = 0 then ids else ids.push clause.id
      let code := openLiteral clause.literals falsifiedIn lemma
      if code = 0 then pure (falsifiedIn, ids)
      else if code = 1 then throw (.rejected s!"lemma {lemma}: clause {hint} is not unit")
      else follow numbers clauses (place + 1) (falsifiedIn.set! (-Lit.mk code).code lemma) ids left

/-- Reads one lemma, and says whether it is empty. -/
def Reader.lemma (numbers : Numbers) (variables : Nat) : Reader → Check (Reader × Bool)
  | ⟨place, clauses, falsifiedIn, id, steps⟩ => do
    let lemma := clauses.size
    let size ← countAt numbers (place + 1) (2 * variables) lemma
    let hintsAt := place + 2 + size
    let literals := (numbers.extract (place + 2) hintsAt).map Lit.mk
    require (literals.all fun l => 0 < l.var && l.var ≤ variables)
      s!"lemma {lemma} has a variable that the formula lacks"
    let hints ← countAt numbers hintsAt (2 * variables + 1) lemma
    let falsifiedIn := literals.foldl (fun marks l => marks.set! l.code lemma) falsifiedIn
    let isTautology := literals.any fun l => falsifiedIn.getD (-l).code 0 = lemma
    let (falsifiedIn, ids) ← follow numbers clauses (hintsAt + 1) falsifiedIn (.emptyWithCapacity hints) hints
    let place := hintsAt + 1 + hints
    if isTautology then return (⟨place, clauses.push (some ⟨literals, 0⟩), falsifiedIn, id, steps⟩, false)
    let step := if size = 0 then .addEmpty id ids else
      .addRup id (literals.map fun l => if l.isPositive then (l.var : Int) else -l.var) ids
    return (⟨place, clauses.push (some ⟨literals, id⟩), falsifiedIn, id + 1, steps.push step⟩, size == 0)

def Reader.deletion (numbers : Numbers) : Reader → Check Reader
  | ⟨place, clauses, falsifiedIn, id, steps⟩ => do
    let number := clauses.size - (← numberAt numbers (place + 1))
    let clause ← expect (clauses.getD number none) s!"LRAT deletes absent clause {number}"
    pure ⟨place + 2, clauses.set! number none, falsifiedIn, id, steps.push (.del #[clause.id])⟩

def Reader.rest (numbers : Numbers) (variables : Nat) (reader : Reader) : Nat → Check (Array IntAction)
  | 0 => throw (.rejected "the LRAT proof ends early")
  | fuel + 1 => do
    match ← numberAt numbers reader.place with
    | 0 =>
      let (reader, isEmpty) ← reader.lemma numbers variables
      if isEmpty then pure reader.steps else reader.rest numbers variables fuel
    | 1 => (← reader.deletion numbers).rest numbers variables fuel
    | other => throw (.rejected s!"unknown kind of LRAT step: {other}")

def read (f : Formula) (numbers : Numbers) : Check (Array IntAction) :=
  let clauses := f.clauses.foldl (fun all clause => all.push (some ⟨clause.toArray, all.size⟩)) #[none]
  Reader.rest numbers f.variables ⟨0, clauses, .replicate (2 * f.variables + 2) 0, clauses.size, #[]⟩
    numbers.size

end Pegsat.Refutation.Lrat
