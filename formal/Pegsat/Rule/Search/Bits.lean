/-! A position as the bits of a number. Hot loops work on its words, since long numbers are slow. -/
namespace Pegsat.Search

def bit (cell : Nat) : Nat := 2 ^ cell

def tabledBits : Array Nat := Array.ofFn (n := 512) (2 ^ ·.val)

@[inline] def tabledBit (cell : Nat) : Nat :=
  if h : cell < tabledBits.size then tabledBits[cell] else 2 ^ cell

@[csimp] theorem bit_eq_tabledBit : bit = tabledBit := by
  funext cell; unfold tabledBit; split <;> simp [bit, tabledBits]

@[inline] def bitsOf (place : Nat → Nat) (cells : List Nat) : Nat :=
  cells.foldl (fun bits cell => bits ||| bit (place cell)) 0

@[simp] theorem testBit_bitsOf {place cells d} :
    (bitsOf place cells).testBit d = decide (∃ c ∈ cells, place c = d) := by
  suffices ∀ bits, (cells.foldl (fun bits cell => bits ||| bit (place cell)) bits).testBit d =
      (bits.testBit d || decide (∃ c ∈ cells, place c = d)) by simpa [bitsOf] using this 0
  induction cells <;> simp_all [bit, Nat.testBit_two_pow, Bool.or_assoc]

@[inline] def without (bits mask : Nat) : Nat := if mask = 0 then bits else bits ^^^ (bits &&& mask)

@[simp] theorem testBit_without {bits mask c} :
    (without bits mask).testBit c = (bits.testBit c && !mask.testBit c) := by
  unfold without; split <;> simp [*]; cases bits.testBit c <;> simp

/-- A word has 63 bits, which is the most that Lean keeps in a register. A long literal that is inlined
would be parsed anew at each use. -/
@[noinline] def fullWord : Nat := 2 ^ 63 - 1

def wordsOf : (count bits : Nat) → List Nat
  | 0, _ => []
  | count + 1, bits => (bits &&& fullWord) :: wordsOf count (bits >>> 63)

@[inline] def hasBit (words : Array Nat) (cell : Nat) : Bool :=
  (words.getD (cell / 63) 0 >>> (cell % 63)) &&& 1 != 0

private theorem testBit_word {bits c : Nat} (h : c < 63) :
    (bits &&& fullWord).testBit c = bits.testBit c := by
  rw [fullWord, Nat.testBit_and, Nat.testBit_two_pow_sub_one]; simp [h]

theorem hasBit_wordsOf {count bits c} (h : c < 63 * count) :
    hasBit (wordsOf count bits).toArray c = bits.testBit c := by
  suffices ((wordsOf count bits)[c / 63]?.getD 0).testBit (c % 63) = bits.testBit c by
    rw [← this, hasBit, Nat.testBit, Nat.and_comm]; simp
  induction count generalizing bits c with
  | zero => omega
  | succ count ih =>
    by_cases low : c < 63
    · rw [Nat.div_eq_of_lt low, Nat.mod_eq_of_lt low]; exact testBit_word low
    · obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_lt low)
      simpa [wordsOf] using @ih (bits >>> 63) d (by omega)

def pegsInWord : (left first word : Nat) → (found : List Nat) → List Nat
  | 0, _, _, found => found
  | left + 1, first, word, found =>
    if word = 0 then found
    else pegsInWord left (first + 1) (word >>> 1) (if word &&& 1 = 1 then first :: found else found)

/-- The pegs on the `left` cells from `first` on. -/
def pegsInWords : (words : List Nat) → (left first : Nat) → (found : List Nat) → List Nat
  | [], _, _, found => found
  | word :: rest, left, first, found =>
    pegsInWords rest (left - 63) (first + 63) (pegsInWord (min left 63) first word found)

private theorem pegsInWord_eq {peg : Nat → Bool} {left first word found}
    (h : ∀ c < left, word.testBit c = peg (first + c)) :
    pegsInWord left first word found = ((List.range' first left).filter peg).reverse ++ found := by
  induction left generalizing first word found with
  | zero => rfl
  | succ left ih =>
    rw [pegsInWord]; split
    · simp only [List.self_eq_append_left, List.reverse_eq_nil_iff, List.filter_eq_nil_iff,
        List.mem_range']
      rintro _ ⟨c, near, rfl⟩
      simp [← h c near, ‹word = 0›]
    · have low : decide (word % 2 = 1) = peg first := by simpa using h 0 (by omega)
      rw [ih fun c _ => by simpa [Nat.add_assoc] using h (1 + c) (by omega)]
      by_cases odd : word % 2 = 1 <;> simp [List.range'_succ, ← low, odd]

theorem pegsInWords_eq {peg : Nat → Bool} {count bits left first found} (room : left ≤ 63 * count)
    (h : ∀ c, bits.testBit c = peg (first + c)) : pegsInWords (wordsOf count bits) left first found =
      ((List.range' first left).filter peg).reverse ++ found := by
  induction count generalizing bits left first found with
  | zero => simp [show left = 0 by omega, wordsOf, pegsInWords]
  | succ count ih =>
    rw [wordsOf, pegsInWords, ih (by omega) (by simp [h, Nat.add_assoc]),
      pegsInWord_eq (peg := peg) fun c _ => by rw [testBit_word (by omega), h]]
    by_cases short : left ≤ 63
    · simp [Nat.sub_eq_zero_of_le short, Nat.min_eq_left short]
    · obtain ⟨more, rfl⟩ := Nat.exists_eq_add_of_le (Nat.le_of_not_le short)
      simp [← List.range'_append_1]

/-- Compares the lowest 64 bits first, and does so `times` times. -/
def precedes : (times a b : Nat) → Bool
  | 0, a, b => a ≤ b
  | times + 1, a, b =>
    let (x, y) := (UInt64.ofNat a, UInt64.ofNat b)
    if x = y then precedes times (a >>> 64) (b >>> 64) else x < y

private theorem precedes_succ {times a b} : precedes (times + 1) a b ↔ a % 2 ^ 64 < b % 2 ^ 64 ∨
    a % 2 ^ 64 = b % 2 ^ 64 ∧ precedes times (a / 2 ^ 64) (b / 2 ^ 64) := by
  simp only [precedes, ← UInt64.toNat_inj, UInt64.lt_iff_toNat_lt, UInt64.toNat_ofNat',
    Nat.shiftRight_eq_div_pow]
  split <;> simp_all

private theorem precedes_order (times a b c : Nat) : (precedes times a b ∨ precedes times b a) ∧
    (precedes times a b → precedes times b a → a = b) ∧
    (precedes times a b → precedes times b c → precedes times a c) := by
  induction times generalizing a b c with
  | zero => simp [precedes]; omega
  | succ times ih =>
    have := ih (a / 2 ^ 64) (b / 2 ^ 64) (c / 2 ^ 64)
    simp only [precedes_succ]; grind

@[inline] def earlier (times a b : Nat) : Nat := if precedes times a b then a else b

def earliest (times first : Nat) (others : List Nat) : Nat := others.foldl (earlier times) first

theorem earliest_spec (times first others) : earliest times first others ∈ first :: others ∧
    ∀ x ∈ first :: others, precedes times (earliest times first others) x := by
  induction others generalizing first with
  | nil => simpa [earliest] using (precedes_order times first first 0).1
  | cons x others ih =>
    have := ih (earlier times first x)
    have := (precedes_order times first x 0).1
    have := (precedes_order times (earliest times first (x :: others)) first x).2.2
    have := (precedes_order times (earliest times first (x :: others)) x first).2.2
    simp only [earliest, List.foldl_cons, List.forall_mem_cons, earlier] at *; grind

theorem earliest_congr {times a as b bs} (same : ∀ x, x ∈ a :: as ↔ x ∈ b :: bs) :
    earliest times a as = earliest times b bs :=
  have ⟨a_mem, a_least⟩ := earliest_spec times a as
  have ⟨b_mem, b_least⟩ := earliest_spec times b bs
  (precedes_order times _ _ 0).2.1 (a_least _ ((same _).2 b_mem)) (b_least _ ((same _).1 a_mem))

end Pegsat.Search
