/-! Decompresses an LZ4 frame. Whatever comes out is checked, so a fault here proves nothing false. -/
namespace Verify.Lz4

private def word (data : ByteArray) (i : Nat) : UInt32 :=
  data[i]!.toUInt32 ||| data[i + 1]!.toUInt32 <<< 8 ||| data[i + 2]!.toUInt32 <<< 16 |||
    data[i + 3]!.toUInt32 <<< 24

/-- The checksum xxHash32, with the seed 0. -/
private def checksum (data : ByteArray) : UInt32 := Id.run do
  let (p1, p2, p3, p4, p5) : UInt32 × UInt32 × UInt32 × UInt32 × UInt32 :=
    (2654435761, 2246822519, 3266489917, 668265263, 374761393)
  let rotate (x bits : UInt32) := x <<< bits ||| x >>> (32 - bits)
  let lane (i : Nat) (seed : UInt32) := (data.size / 16).fold (init := seed) fun stripe _ sum =>
    rotate (sum + word data (16 * stripe + 4 * i) * p2) 13 * p1
  let mut hash := data.size.toUInt32 + if data.size < 16 then p5 else
    rotate (lane 0 (p1 + p2)) 1 + rotate (lane 1 p2) 7 + rotate (lane 2 0) 12 + rotate (lane 3 (0 - p1)) 18
  for i in [data.size / 16 * 4 : data.size / 4] do hash := rotate (hash + word data (4 * i) * p3) 17 * p4
  for i in [data.size / 4 * 4 : data.size] do hash := rotate (hash + data[i]!.toUInt32 * p5) 11 * p1
  hash := (hash ^^^ hash >>> 15) * p2
  hash := (hash ^^^ hash >>> 13) * p3
  return hash ^^^ hash >>> 16

/-- The bytes up to the first damaged block, and what is wrong with that one. -/
structure Output where
  bytes : ByteArray
  damage : Option String := none
  deriving Inhabited

/-- Byte by byte, since the copy may overlap its source. -/
private def copyFrom (out : ByteArray) (source : Nat) : (count : Nat) → ByteArray
  | 0 => out
  | count + 1 => copyFrom (out.push (out.get! source)) (source + 1) count

private def skipFull (block : ByteArray) (i : Nat) : Nat :=
  if h : i < block.size then if block[i] == 255 then skipFull block (i + 1) else i else i

/-- A length of 15 goes on in the bytes from `i`. Returns the length, and the offset after it. -/
@[inline] private def length (block : ByteArray) (short : UInt8) (i : Nat) : Nat × Nat :=
  let last := if short == 15 then skipFull block i else i
  (if short == 15 then 15 + 255 * (last - i) + (block.get! last).toNat else short.toNat,
    if short == 15 then last + 1 else i)

/-- Appends a block's sequences from `i` on. Copies reach back to `floor`, and fill up to `ceiling`. -/
private partial def expand (block : ByteArray) (floor ceiling i : Nat) (out : ByteArray) : Output :=
  let token := block.get! i
  let (literals, i) := length block (token >>> 4) (i + 1)
  if i + literals > block.size then ⟨out, "a block ends early"⟩
  else if out.size + literals > ceiling then ⟨out, "a block is too long"⟩
  else
    let out := if literals == 0 then out else block.copySlice i out out.size literals (exact := false)
    let i := i + literals
    if i == block.size then ⟨out, none⟩ else
    let back := (block.get! i).toNat + 256 * (block.get! (i + 1)).toNat
    let (copied, i) := length block (token &&& 15) (i + 2)
    if back == 0 || floor + back > out.size then ⟨out, "a block copies from before its start"⟩
    else if out.size + copied + 4 > ceiling then ⟨out, "a block is too long"⟩
    else expand block floor ceiling i (copyFrom out (out.size - back) (copied + 4))

private structure Header where
  size : Nat
  blockBytes : Nat
  isLinked : Bool
  checksumBytes : Nat

private def readHeader (frame : ByteArray) : Except String Header := do
  unless frame.size ≥ 7 && word frame 0 == 0x184D2204 do throw "it is no LZ4 frame"
  let (flags, sizes) := (frame[4]!, frame[5]!)
  unless flags &&& 0xC3 == 0x40 && sizes &&& 0xCF == 0x40 do throw "its header has unknown options"
  let last := if flags &&& 0x08 == 0 then 6 else 14
  unless frame[last]? == some (checksum (frame.extract 4 last) >>> 8).toUInt8 do
    throw "its header has the wrong checksum"
  return ⟨last + 1, 4 ^ (4 + sizes.toNat / 16), flags &&& 0x20 == 0, if flags &&& 0x10 == 0 then 0 else 4⟩

private partial def blocks (frame : ByteArray) (header : Header) (most i : Nat) (out : ByteArray) : Output :=
  if i + 4 > frame.size then ⟨out, "it ends early"⟩
  else if word frame i &&& 0x7FFFFFFF == 0 then ⟨out, none⟩
  else if out.size > most then ⟨out, "it expands beyond the limit"⟩
  else
    let (start, stop) := (out.size, i + 4 + (word frame i &&& 0x7FFFFFFF).toNat)
    let next := stop + header.checksumBytes
    let block := frame.extract (i + 4) stop
    if next > frame.size then ⟨out, "it ends early"⟩
    else if block.size > header.blockBytes then ⟨out, "a block is too long"⟩
    else if next > stop && word frame stop != checksum block then ⟨out, "a block has the wrong checksum"⟩
    else if word frame i ≥ 0x80000000 then blocks frame header most next (out ++ block)
    else match expand block (if header.isLinked then 0 else start) (start + header.blockBytes) 0 out with
      | ⟨out, none⟩ => if out.size == start then ⟨out, none⟩ else blocks frame header most next out
      | ⟨out, damage⟩ => ⟨out.extract 0 start, damage⟩

/-- It begins no further block once it has over `most` bytes. -/
def decompress (frame : ByteArray) (most : Nat) : Output :=
  if frame.isEmpty then ⟨.empty, none⟩ else
  match readHeader frame with
  | .ok header => blocks frame header most header.size .empty
  | .error cause => ⟨.empty, cause⟩

end Verify.Lz4
