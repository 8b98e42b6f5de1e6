import Pegsat.Basic.Games
/-! Weights on the cells. A game lowers their total by the costs of its jumps. -/
namespace Pegsat

variable {α : Type} {weight : α → Int}

def total (weight : α → Int) (items : List α) : Int := (items.map weight).sum

def Jump.cost (weight : α → Int) (j : Jump α) : Int :=
  weight j.source + weight j.over - weight j.target

@[simp] theorem total_nil : total weight [] = 0 := rfl
@[simp] theorem total_cons {a l} : total weight (a :: l) = weight a + total weight l := by
  simp [total]
@[simp] theorem total_append {a b : List α} :
    total weight (a ++ b) = total weight a + total weight b := by
  simp [total]

theorem total_const {l : List α} (k : Int) : total (fun _ => k) l = k * l.length := by
  induction l <;> simp_all [Int.mul_add, Int.add_comm]

theorem total_perm {a b : List α} (h : a.Perm b) : total weight a = total weight b := by
  induction h <;> simp_all; omega

theorem total_le_total {other : α → Int} {l : List α} (h : ∀ a ∈ l, weight a ≤ other a) :
    total weight l ≤ total other l := by
  induction l <;> grind [total_cons, total_nil]

theorem total_nonneg {l : List α} (h : ∀ a ∈ l, 0 ≤ weight a) : 0 ≤ total weight l := by
  simpa [total_const] using total_le_total h

theorem le_total {l : List α} {a} (h : ∀ a ∈ l, 0 ≤ weight a) (mem : a ∈ l) :
    weight a ≤ total weight l := by
  obtain ⟨s, t, rfl⟩ := List.append_of_mem mem
  have := @total_nonneg _ weight s (by grind)
  have := @total_nonneg _ weight t (by grind)
  simp; omega

variable [DecidableEq α] {j : Jump α} {pegs : List α}

theorem perm_of_pegsOn {a b : List α} (ha : a.Nodup) (hb : b.Nodup) (h : pegsOn a = pegsOn b) :
    a.Perm b :=
  (List.perm_ext_iff_of_nodup ha hb).2 (pegsOn_inj.1 h)

theorem length_le_of_subset {a b : List α} (ha : a.Nodup) (h : ∀ c ∈ a, c ∈ b) :
    a.length ≤ b.length := by
  induction a generalizing b with
  | nil => simp
  | cons x a ih =>
    have := @ih (b.erase x) (by grind) (by grind)
    have := List.length_pos_of_mem (h x (by simp))
    grind

/-- `Jump.play`, on a list of pegs. -/
def Jump.playOn (j : Jump α) (pegs : List α) : List α :=
  j.target :: (pegs.erase j.source).erase j.over

theorem Jump.pegsOn_playOn (distinct : pegs.Nodup) :
    pegsOn (j.playOn pegs) = j.play (pegsOn pegs) := by
  funext c
  rw [Bool.eq_iff_iff]
  simp only [Jump.playOn, Jump.play_eq_true, pegsOn_eq_true, List.mem_cons,
    (distinct.erase _).mem_erase_iff, distinct.mem_erase_iff]
  grind

theorem Jump.nodup_playOn (distinct : pegs.Nodup) (legal : j.IsLegal (pegsOn pegs)) :
    (j.playOn pegs).Nodup :=
  List.nodup_cons.2 ⟨fun h => legal.2.2.2 (by simpa using List.mem_of_mem_erase (List.mem_of_mem_erase h)),
    (distinct.erase _).erase _⟩

theorem Jump.total_playOn (legal : j.IsLegal (pegsOn pegs)) :
    total weight (j.playOn pegs) + j.cost weight = total weight pegs := by
  simp only [Jump.IsLegal, pegsOn_eq_true] at legal
  have over := (List.mem_erase_of_ne legal.1.symm).2 legal.2.2.1
  rw [total_perm (List.perm_cons_erase legal.2.1), total_cons,
    total_perm (List.perm_cons_erase over)]
  simp [Jump.playOn, Jump.cost]; omega

/-- The game leaves pegs on the cells `last`. -/
structure Leaves (pegs : List α) (game : List (Jump α)) (last : List α) : Prop where
  nodup : last.Nodup
  position : after (pegsOn pegs) game = pegsOn last
  total : ∀ weight, total weight last + total (Jump.cost weight) game = total weight pegs

variable {allows : Jump α → Prop} {game : List (Jump α)} {last : List α}

theorem IsGame.leaves (h : IsGame allows (pegsOn pegs) game) (distinct : pegs.Nodup) :
    ∃ last, Leaves pegs game last := by
  induction game generalizing pegs with
  | nil => exact ⟨pegs, distinct, rfl, by simp⟩
  | cons j rest ih =>
    have step := Jump.pegsOn_playOn (j := j) distinct
    have ⟨last, left⟩ := ih (step ▸ h.2.2) (Jump.nodup_playOn distinct h.2.1)
    refine ⟨last, left.nodup, by rw [after_cons, ← step, left.position], fun weight => ?_⟩
    have := left.total weight
    have := Jump.total_playOn (weight := weight) h.2.1
    simp; omega

theorem Leaves.length (h : Leaves pegs game last) : last.length + game.length = pegs.length := by
  have := h.total fun _ => 1
  rw [show Jump.cost (fun _ : α => 1) = fun _ => 1 from rfl] at this
  simp only [total_const] at this; omega

theorem Leaves.congr {other : List α} (h : Leaves pegs game last) (distinct : other.Nodup)
    (same : after (pegsOn pegs) game = pegsOn other) : Leaves pegs game other :=
  ⟨distinct, same, fun weight =>
    total_perm (perm_of_pegsOn h.nodup distinct (h.position ▸ same)) ▸ h.total weight⟩

theorem Leaves.same_parity (h : Leaves pegs game last) (even : ∀ j ∈ game, j.cost weight % 2 = 0) :
    Pegsat.total weight last % 2 = Pegsat.total weight pegs % 2 := by
  have : Pegsat.total (Jump.cost weight) game % 2 = 0 := by
    clear h; induction game <;> simp_all; omega
  have := h.total weight
  omega

theorem exists_peg_after {p : Position α} (h : ∃ c, p c) : ∃ c, after p game c := by
  induction game generalizing p with
  | nil => exact h
  | cons j rest ih => exact ih ⟨j.target, by simp [Jump.play]⟩

theorem Leaves.length_pos (h : Leaves pegs game last) (some : pegs ≠ []) : 0 < last.length := by
  have ⟨c, peg⟩ := exists_peg_after (game := game) (p := pegsOn pegs)
    (by simpa using List.exists_mem_of_ne_nil _ some)
  exact List.length_pos_of_mem (a := c) (by simpa [h.position] using peg)

end Pegsat
