import Pegsat.Proof
import Verify.Read.Lz4
import Verify.Read.Shape
/-! The bulk data after the first line: LZ4 frames of LEB128 numbers. -/
namespace Verify
open Pegsat

structure Bulk where
  file : ByteArray
  /-- Where the next piece begins. -/
  offset : Nat
  /-- How many more bytes may be decompressed. -/
  room : Nat
  /-- A piece counts up to its first damage, since `pegsat check` reads only what a rule needs. -/
  damage : Option String := none

/-- Real proofs expand about threefold. The limit keeps a small file from filling the memory. -/
def Bulk.at (file : ByteArray) (offset : Nat) : Bulk :=
  { file, offset, room := 2 ^ 24 + 32 * (file.size - offset) }

abbrev ReadBulk := StateT Bulk Read

/-- Stops at a number of over 64 bits, and then returns `false`. -/
private def decode (bytes : ByteArray) (i : Nat) (low shift : UInt64) (numbers : Numbers) : Numbers × Bool :=
  if h : i < bytes.size then
    let byte := bytes[i].toUInt64
    if shift == 63 && byte > 1 then (numbers, false)
    else if byte < 128 then decode bytes (i + 1) 0 0 (numbers.push (low ||| byte <<< shift).toNat)
    else decode bytes (i + 1) (low ||| (byte &&& 127) <<< shift) (shift + 7) numbers
  else (numbers, true)

def readNumbers (json : Json) : ReadBulk Numbers := do
  let length ← (do (← json.asFields ["bytes"]).get "bytes" Json.asNat : Read Nat)
  let { file, offset, room, damage } ← get
  if offset + length > file.size then
    refuse s!"it announces {length} bytes of bulk data but has {file.size - offset}: \
      the file was cut short, or its line ends were converted"
  let output := Lz4.decompress (file.extract offset (offset + length)) room
  let (numbers, fit) := decode output.bytes 0 0 0 (.emptyWithCapacity output.bytes.size)
  let cause := if fit then output.damage else "a number has over 64 bits"
  let damage := damage <|> cause.map (s!"the bulk data from byte {offset + 1} is damaged: {·}")
  set (Bulk.mk file (offset + length) (room - output.bytes.size) damage)
  return numbers

end Verify
