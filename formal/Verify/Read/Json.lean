/-! JSON text. Lean's own parser drops repeated keys, and cannot stop where the bulk data begins. -/
namespace Verify

inductive Json
  | null
  | bool (value : Bool)
  | integer (value : Int)
  | text (value : String)
  | list (items : Array Json)
  | object (entries : Array (String × Json))
  /-- Valid JSON for which a certificate has no use outside `meta`, such as a fraction. -/
  | other (description : String)
  deriving Inhabited

namespace Json

/-- A proof takes four levels for each of its own. -/
def mostLevels : Nat := 1000

/-- A value and the offset after it, or else a fault and its offset. -/
abbrev Parsed (α : Type) := EStateM.Result String Nat α

variable (text : ByteArray)

/-- Past the end it is a zero byte, which is valid nowhere. -/
@[inline] private def peek (i : Nat) : Char := if h : i < text.size then Char.ofUInt8 text[i] else '\x00'

@[specialize] private partial def skip (passes : Char → Bool) (i : Nat) : Nat :=
  if passes (peek text i) then skip passes (i + 1) else i

private def skipSpace (i : Nat) : Nat := skip text Char.isWhitespace i

private def expected {α} (what : String) (i : Nat) : Parsed α :=
  .error (if i < text.size then s!"expected {what}" else s!"the file ends before {what}") i

private def word (spelling : String) (value : Json) (i : Nat) : Parsed Json :=
  let stop := i + spelling.length
  if text.extract i stop == spelling.toUTF8 then .ok value stop else expected text "a value" i

private def digits : EStateM String Nat Unit := fun i =>
  if (peek text i).isDigit then .ok () (skip text Char.isDigit i) else expected text "a digit" i

private def optionally (choices : List Char) : EStateM String Nat Bool := fun i =>
  if peek text i ∈ choices then .ok true (i + 1) else .ok false i

private def fraction : EStateM String Nat Json := do
  if ← optionally text ['.'] then digits text
  if ← optionally text ['e', 'E'] then discard (optionally text ['+', '-']); digits text
  return .other "a number with a fraction or an exponent"

private def number (i : Nat) : Parsed Json :=
  let negative := peek text i == '-'
  let first := i + negative.toNat
  let stop := if peek text first == '0' then first + 1 else skip text Char.isDigit first
  let next := peek text stop
  if stop == first then expected text "a value" i
  else if next == '.' || next == 'e' || next == 'E' then fraction text stop
  else if stop - first > 20 then .ok (.other "a number of over 20 digits") stop
  else
    let size : Nat := text.foldl (fun sum digit => 10 * sum + (digit.toNat - '0'.toNat)) 0 first stop
    .ok (if !negative then .integer size else if size == 0 then .other "-0" else .integer (-size)) stop

/-- The value of an escape such as `\u00e9`. -/
private def codeUnit? (i : Nat) : Option Nat := do
  guard (peek text i == '\\' && peek text (i + 1) == 'u')
  [2, 3, 4, 5].foldlM (init := 0) fun sum place =>
    (16 * sum + ·) <$> "0123456789abcdef".toList.idxOf? (peek text (i + place)).toLower

/-- The character of an escape, or `none` for half a surrogate pair. -/
private def escape (i : Nat) : Parsed (Option Char) :=
  match codeUnit? text i, codeUnit? text (i + 6) with
  | some high, low =>
    match low.filter (high / 0x400 == 0x36 && · / 0x400 == 0x37) with
    | some low => .ok (Char.ofNat (0x10000 + high % 0x400 * 0x400 + low % 0x400)) (i + 12)
    | none => .ok (if high.isValidChar then Char.ofNat high else none) (i + 6)
  | none, _ =>
    match ("\"\\/bfnrt".toList.zip "\"\\/\x08\x0c\n\r\t".toList).lookup (peek text (i + 1)) with
    | some letter => .ok letter (i + 2)
    | none => expected text "an escape" (i + 1)

private partial def string (read : ByteArray) (isWhole : Bool) (i : Nat) : Parsed Json :=
  let stop := skip text (fun c => c ≥ ' ' && c != '"' && c != '\\') i
  let read := read ++ text.extract i stop
  match peek text stop with
  | '"' =>
    match String.fromUTF8? read with
    | some value => .ok (if isWhole then .text value else .other "half a surrogate pair") (stop + 1)
    | none => .error "a string is not UTF-8" stop
  | '\\' =>
    match escape text stop with
    | .ok letter i => string (read ++ (letter.getD '?').toString.toUTF8) (isWhole && letter.isSome) i
    | .error cause i => .error cause i
  | _ => expected text "the end of a string" stop

mutual

private partial def value (level i : Nat) : Parsed Json :=
  let i := skipSpace text i
  match peek text i with
  | '[' | '{' =>
    let first := skipSpace text (i + 1)
    if level == mostLevels then .error s!"lists and objects are nested over {mostLevels} deep" i
    else if peek text i == '[' then
      if peek text first == ']' then .ok (.list #[]) (first + 1) else items (level + 1) #[] first
    else if peek text first == '}' then .ok (.object #[]) (first + 1) else entries (level + 1) #[] first
  | '"' => string text .empty true (i + 1)
  | 'n' => word text "null" .null i
  | 't' => word text "true" (.bool true) i
  | 'f' => word text "false" (.bool false) i
  | _ => number text i

private partial def items (level : Nat) (read : Array Json) (i : Nat) : Parsed Json :=
  match value level i with
  | .error cause i => .error cause i
  | .ok item i =>
    let i := skipSpace text i
    match peek text i with
    | ',' => items level (read.push item) (i + 1)
    | ']' => .ok (.list (read.push item)) (i + 1)
    | _ => expected text "`,` or `]`" i

private partial def entries (level : Nat) (read : Array (String × Json)) : EStateM String Nat Json := do
  let sign (signs : List Char) : EStateM String Nat Char := fun i =>
    let i := skipSpace text i
    if peek text i ∈ signs then .ok (peek text i) (i + 1)
    else expected text (" or ".intercalate (signs.map (s!"`{·}`"))) i
  discard (sign ['"'])
  let key ← (string text .empty true : EStateM String Nat Json)
  discard (sign [':'])
  let item ← (value level : EStateM String Nat Json)
  let read := read.push (if let .text key := key then key else "\uFFFD", item)
  if (← sign [',', '}']) == ',' then entries level read else return .object read

end

/-- Reads one value from the offset `start`, and also returns the offset after it. -/
def parse (start : Nat) : Except String (Json × Nat) :=
  match value text 0 start with
  | .ok json stop => .ok (json, stop)
  | .error cause i => .error s!"byte {i + 1}: {cause}"

end Json

end Verify
