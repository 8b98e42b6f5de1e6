import Verify.Read.Json
/-! Takes JSON values apart, and says where one has the wrong shape. -/
namespace Verify

structure Fault where
  /-- The path to the value, such as `.problem.pegs[3]`. -/
  place : String := ""
  cause : String

abbrev Read := Except Fault

variable {α : Type} {m : Type → Type} [Monad m] [MonadExcept Fault m]

def refuse (cause : String) : m α := throw { cause }

@[macro_inline] def within (step : String) (read : m α) : m α :=
  tryCatch read fun fault => throw { fault with place := step ++ fault.place }

/-- A name from the file, made safe for a terminal. -/
def quoted (name : String) : String :=
  "`" ++ String.ofList ((name.toList.take 60).map fun c => if ' ' ≤ c && c ≤ '~' then c else '?') ++ "`"

namespace Json

def description : Json → String
  | .null => "null"
  | .bool value => toString value
  | .integer value => toString value
  | .text value => s!"the string {quoted value}"
  | .list _ => "a list"
  | .object _ => "an object"
  | .other description => description

def isNot (json : Json) (wanted : String) : m α := refuse s!"expected {wanted}, found {json.description}"

def asInteger (least most : Int) (json : Json) : Read Int := do
  if let .integer value := json then
    if least ≤ value && value ≤ most then return value
  json.isNot s!"an integer from {least} to {most}"

def asNat (json : Json) : Read Nat := Int.toNat <$> json.asInteger 0 (2 ^ 64 - 1)

def asNat32 (json : Json) : Read Nat := Int.toNat <$> json.asInteger 0 (2 ^ 32 - 1)

def asBool : Json → Read Bool
  | .bool value => pure value
  | json => json.isNot "true or false"

def asText : Json → Read String
  | .text value => pure value
  | json => json.isNot "a string"

@[specialize] def asArray (read : Json → m α) : Json → m (Array α)
  | .list items => items.mapIdxM fun index item => within s!"[{index}]" (read item)
  | json => json.isNot "a list"

@[inline] def asList (read : Json → m α) (json : Json) : m (List α) := Array.toList <$> json.asArray read

/-- One of several kinds of thing: either `"name"` or `{"name": value}`. -/
def asChoice (kind : String) (read : String → Option (Json → m α)) (json : Json) : m α := do
  let (name, value) ← match json with
    | .text name => pure (name, .null)
    | .object #[entry] => pure entry
    | _ => json.isNot s!"one {kind}"
  let some read := read name | refuse s!"unknown {kind} {quoted name}"
  within s!".{name}" (read value)

/-- A choice that has no value of its own. -/
def plain (choice : α) : Json → m α
  | .null => pure choice
  | json => json.isNot "no value"

end Json

/-- An object in which each key is known, and stands once. -/
structure Fields where
  entries : List (String × Json)

def Json.asFields (keys : List String) : Json → Read Fields
  | .object entries => Fields.mk <$> entries.foldlM (init := []) fun seen entry =>
    if entry.1 ∉ keys then refuse s!"unknown key {quoted entry.1}"
    else if seen.any (·.1 == entry.1) then refuse s!"the key {quoted entry.1} stands twice"
    else pure (entry :: seen)
  | json => json.isNot "an object"

namespace Fields

variable (fields : Fields) (key : String)

@[inline] def get (read : Json → m α) : m α :=
  match fields.entries.lookup key with
  | some value => within s!".{key}" (read value)
  | none => refuse s!"the key `{key}` is missing"

/-- The key may be left out, but may not be `null`. -/
@[inline] def getD (read : Json → m α) (default : α) : m α :=
  if (fields.entries.lookup key).isSome then fields.get key read else pure default

/-- The key may be left out, or be `null`. -/
@[inline] def get? (read : Json → m α) : m (Option α) :=
  match fields.entries.lookup key with
  | none | some .null => pure none
  | some _ => some <$> fields.get key read

end Fields

end Verify
