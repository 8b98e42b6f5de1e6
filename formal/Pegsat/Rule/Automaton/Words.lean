import Pegsat.Basic.Games
/-! Positions on the whole numbers, read as words with `true` for a peg. -/
namespace Pegsat.Row

def Along (j : Jump Int) : Prop :=
  (j.over = j.source + 1 ∧ j.target = j.source + 2) ∨ (j.over = j.source - 1 ∧ j.target = j.source - 2)

/-- The jump keeps to the `length` places from `start` on. -/
def Within (start : Int) (length : Nat) (j : Jump Int) : Prop :=
  Along j ∧ ∀ t ∈ j.cells, start ≤ t ∧ t < start + length

def word (p : Position Int) (start : Int) : (length : Nat) → List Bool
  | 0 => []
  | length + 1 => p start :: word p (start + 1) length

/-- The three cells of a jump in each direction, after it and before it. -/
def jumps : List (List Bool × List Bool) :=
  [([false, false, true], [true, true, false]), ([true, false, false], [false, true, true])]

/-- The word with these numbers of vacancies before its pegs, and one after the last. -/
def spell (gaps : List Nat) : List Bool := (gaps.flatMap (List.replicate · false ++ [true])) ++ [false]

variable {p other : Position Int} {start : Int} {m n : Nat}

@[simp] theorem spell_nil : spell [] = [false] := rfl
@[simp] theorem spell_cons {gaps} : spell (n :: gaps) = List.replicate n false ++ true :: spell gaps := by
  simp [spell]

theorem count_spell {gaps} : (spell gaps).count true = gaps.length := by
  induction gaps <;> simp_all [List.count_replicate]

theorem word_add : word p start (m + n) = word p start m ++ word p (start + m) n := by
  induction m generalizing start with
  | zero => simp [word]
  | succ m ih => rw [Nat.add_right_comm]; simp [word, ih, Int.add_assoc, Int.add_comm 1]

theorem word_congr (h : ∀ t, start ≤ t → t < start + n → p t = other t) :
    word p start n = word other start n := by
  induction n generalizing start with
  | zero => rfl
  | succ n ih => rw [word, word, h start (by omega) (by omega), ih fun t _ _ => h t (by omega) (by omega)]

theorem word_vacant (h : ∀ t, start ≤ t → t < start + n → ¬ p t) :
    word p start n = List.replicate n false := by
  rw [word_congr (other := fun _ => false) (by simpa using h)]
  clear h
  induction n generalizing start <;> simp_all [word, List.replicate_succ]

private theorem word_play {j} (allowed : Within start n j) (legal : j.IsLegal p) :
    ∃ left right, ∃ pair ∈ jumps, word (j.play p) start n = left ++ (pair.1 ++ right) ∧
      word p start n = left ++ (pair.2 ++ right) := by
  obtain ⟨a, b, c⟩ := j
  simp [Within, Along, Jump.cells] at allowed
  simp [Jump.IsLegal] at legal
  obtain ⟨l, r, rfl, place⟩ : ∃ l r : Nat, n = l + (3 + r) ∧ start + l = min a c :=
    ⟨(min a c - start).toNat, (start + n - min a c - 3).toNat, by omega⟩
  have same t (h : t < min a c ∨ min a c + 3 ≤ t) : Jump.play ⟨a, b, c⟩ p t = p t :=
    Jump.play_of_notMem (by simp [Jump.cells]; omega)
  simp only [word_add, place]
  rw [word_congr fun t _ _ => same t (by omega), word_congr (n := r) fun t _ _ => same t (by omega)]
  suffices (word (Jump.play ⟨a, b, c⟩ p) (min a c) 3, word p (min a c) 3) ∈ jumps from
    ⟨_, _, _, this, rfl, rfl⟩
  have : a ≠ b ∧ a ≠ c ∧ b ≠ c := by omega
  rcases allowed.1 with _ | _
  · rw [show min a c = a by omega]
    simp [word, show a + 1 = b by omega, show b + 1 = c by omega, Jump.play, jumps, legal, this]
  · rw [show min a c = c by omega]
    simp [word, show c + 1 = b by omega, show b + 1 = a by omega, Jump.play, jumps, legal, this]

/-- What survives the undoing of a jump is carried back to the start. `holds` is told the jumps to come. -/
theorem undo {game} (holds : Nat → List Bool → Prop) (played : IsGame (Within start n) p game)
    (last : holds 0 (word (after p game) start n))
    (survives : ∀ k left right, ∀ pair ∈ jumps,
      holds k (left ++ (pair.1 ++ right)) → holds (k + 1) (left ++ (pair.2 ++ right))) :
    holds game.length (word p start n) := by
  induction game generalizing p with
  | nil => exact last
  | cons j rest ih =>
    have ⟨left, right, pair, listed, later, earlier⟩ := word_play played.1 played.2.1
    exact earlier ▸ survives _ left right pair listed (later ▸ ih played.2.2 last)

end Pegsat.Row
