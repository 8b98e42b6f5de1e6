/-! Sorting. Lean's kernel cannot evaluate `List.mergeSort`, so this one recurses on a bound instead. -/
namespace Pegsat

variable {α : Type} (le : α → α → Bool)

/-- `List.merge`, for lists of at most `bound` items together. -/
def mergeOnto : (bound : Nat) → (reversed a b : List α) → List α
  | bound + 1, reversed, x :: a, y :: b =>
    if le x y then mergeOnto bound (x :: reversed) a (y :: b) else mergeOnto bound (y :: reversed) (x :: a) b
  | _, reversed, a, b => reversed.reverseAux (a ++ b)

def sortedWithin : (bound : Nat) → List α → List α
  | bound + 1, items@(_ :: _ :: _) =>
    let length := items.length
    mergeOnto le length [] (sortedWithin bound (items.take (length / 2)))
      (sortedWithin bound (items.drop (length / 2)))
  | _, items => items

def sortedBy (items : List α) : List α := sortedWithin le items.length items

private theorem mergeOnto_perm (bound) (reversed a b : List α) :
    (mergeOnto le bound reversed a b).Perm (reversed.reverse ++ (a ++ b)) := by
  fun_induction mergeOnto <;> simp_all [List.reverseAux_eq]
  next ih => exact ih.trans ((List.perm_middle (l₁ := _ :: _)).symm.append_left _)

private theorem sortedWithin_perm (bound) (items : List α) : (sortedWithin le bound items).Perm items := by
  fun_induction sortedWithin
  next first second =>
    exact (mergeOnto_perm ..).trans ((first.append second).trans (.of_eq (List.take_append_drop ..)))
  next => exact .refl _

theorem sortedBy_perm (items : List α) : (sortedBy le items).Perm items := sortedWithin_perm ..

@[simp] theorem mem_sortedBy {items : List α} {a} : a ∈ sortedBy le items ↔ a ∈ items :=
  (sortedBy_perm le items).mem_iff

private theorem mergeOnto_eq (bound) (reversed a b : List α) (h : a.length + b.length ≤ bound) :
    mergeOnto le bound reversed a b = reversed.reverse ++ a.merge b le := by
  induction bound generalizing reversed a b <;> cases a <;> cases b <;>
    simp_all [mergeOnto, List.reverseAux_eq]
  next ih _ _ _ _ => split <;> rw [ih _ _ _ (by simp; omega)] <;> simp_all

theorem sortedBy_ascending (items : List Int) : (sortedBy (· ≤ ·) items).Pairwise (· ≤ ·) := by
  suffices ∀ bound (items : List Int), items.length ≤ bound →
      (sortedWithin (· ≤ ·) bound items).Pairwise (decide <| · ≤ ·) by
    simpa [sortedBy] using this _ items (Nat.le_refl _)
  intro bound items short
  induction bound generalizing items with
  | zero => simp_all [sortedWithin]
  | succ bound ih =>
    match items with
    | [] | [_] => simp [sortedWithin]
    | _ :: _ :: _ =>
      rw [sortedWithin, mergeOnto_eq _ _ _ _ _ (by simp only [(sortedWithin_perm ..).length_eq]; grind)]
      exact List.pairwise_merge (by simp; omega) (by simp; omega) _ _ (ih _ (by grind)) (ih _ (by grind))

/-- Drops each item that equals the next. -/
def withoutRepeats [DecidableEq α] (items : List α) : List α :=
  items.foldr (fun item rest => if rest.head? = some item then rest else item :: rest) []

@[simp] theorem mem_withoutRepeats [DecidableEq α] {items : List α} {a} :
    a ∈ withoutRepeats items ↔ a ∈ items := by
  induction items with
  | nil => rfl
  | cons item rest ih =>
    have := @List.mem_of_head? _ (withoutRepeats rest) item
    simp only [withoutRepeats, List.foldr_cons] at *; grind

def rises : List Nat → Bool
  | a :: b :: rest => a < b && rises (b :: rest)
  | _ => true

theorem nodup_of_rises {numbers : List Nat} (h : rises numbers) : numbers.Nodup := by
  suffices numbers.Pairwise (· < ·) from this.imp Nat.ne_of_lt
  induction numbers with
  | nil => simp
  | cons a rest ih =>
    cases rest with
    | nil => simp
    | cons b rest =>
      simp only [rises, Bool.and_eq_true, decide_eq_true_eq] at h
      exact .cons (List.forall_mem_cons.2
        ⟨h.1, fun c later => Nat.lt_trans h.1 (List.rel_of_pairwise_cons (ih h.2) later)⟩) (ih h.2)

end Pegsat
