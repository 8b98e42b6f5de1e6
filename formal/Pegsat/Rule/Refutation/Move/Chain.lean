import Pegsat.Rule.Moves.Runs
/-! What the variables of `move-1` say about one run, and how those statements hang together. -/
namespace Pegsat.Refutation.Move

abbrev Run := List (Jump Nat)

def Starts (run : Run) (c : Nat) : Prop := ∃ j, run.head? = some j ∧ j.source = c
def Ends (run : Run) (c : Nat) : Prop := ∃ j, run.getLast? = some j ∧ j.target = c
def Takes (run : Run) (c : Nat) : Prop := ∃ j, j ∈ run ∧ j.over = c
def Visits (run : Run) (c : Nat) : Prop := ∃ j, j ∈ run ∧ (j.source = c ∨ j.target = c)

/-- The jump from its lesser end. -/
def track (j : Jump Nat) : Jump Nat := if j.source ≤ j.target then j else j.reversed

def Runs (run : Run) (e : Jump Nat) : Prop := ∃ j, j ∈ run ∧ track j = e

/-- The number of jumps before the peg first leaves the cell. -/
def turn (run : Run) (c : Nat) : Nat := run.findIdx (·.source = c)

theorem track_cases (j : Jump Nat) : (track j).over = j.over ∧
    ((track j).source = j.source ∧ (track j).target = j.target ∨
      (track j).source = j.target ∧ (track j).target = j.source) := by
  unfold track; split <;> simp [Jump.reversed]

/-- One move, or none, of playable `jumps` from the position `p`. -/
structure IsChain (jumps : List (Jump Nat)) (p : Position Nat) (run : Run) : Prop where
  isGame : IsGame (· ∈ jumps) p run
  isRun : ∃ start, IsRun start run

namespace IsChain

variable {jumps run : Run} {p : Position Nat} {j k : Jump Nat} {c t : Nat}

private theorem tail (h : IsChain jumps p (j :: run)) : IsChain jumps (j.play p) run ∧ IsRun j.target run :=
  have ⟨_, isRun⟩ := h.isRun
  ⟨⟨h.isGame.2.2, _, isRun.2⟩, isRun.2⟩

private theorem starts_tail (h : IsChain jumps p (j :: run)) (starts : Starts run c) : c = j.target := by
  obtain ⟨k, head, rfl⟩ := starts
  obtain ⟨_, rfl⟩ := List.head?_eq_some_iff.1 head
  exact h.tail.2.1

theorem overs_nodup (h : IsChain jumps p run) : (run.map (·.over)).Nodup :=
  h.isRun.elim fun _ isRun => isRun.overs_nodup h.isGame

theorem tracks_nodup (h : IsChain jumps p run) : (run.map track).Nodup :=
  List.pairwise_map.2 <| (List.pairwise_map.1 h.overs_nodup).imp fun {j k} ne (eq : track j = track k) =>
    ne (by rw [← (track_cases j).1, eq, (track_cases k).1])

theorem same_over (h : IsChain jumps p run) (first : j ∈ run) (second : k ∈ run) (same : j.over = k.over) :
    j = k := by
  have distinct := List.pairwise_map.1 h.overs_nodup
  clear h
  induction distinct <;> grind

theorem starts (h : IsChain jumps p run) (starts : Starts run c) : p c := by
  obtain ⟨k, head, rfl⟩ := starts
  obtain ⟨_, rfl⟩ := List.head?_eq_some_iff.1 head
  exact h.isGame.2.1.2.1

theorem takes (h : IsChain jumps p run) (takes : Takes run c) : p c ∧ ¬ Starts run c := by
  obtain ⟨j, mem, rfl⟩ := takes
  have ⟨_, isRun⟩ := h.isRun
  refine (isRun.takes h.isGame j mem).imp_right fun other ⟨k, head, same⟩ => ?_
  obtain ⟨_, rfl⟩ := List.head?_eq_some_iff.1 head
  exact other (same ▸ isRun.1)

private theorem takes_cons : Takes (j :: run) c ↔ j.over = c ∨ Takes run c := by simp [Takes]

private theorem starts_cons : Starts (j :: run) c ↔ j.source = c := by simp [Starts]

theorem effect (h : IsChain jumps p run) :
    after p run c ↔ Ends run c ∨ (p c ∧ ¬ Starts run c ∧ ¬ Takes run c) := by
  induction run generalizing p with
  | nil => simp [Ends, Starts, Takes]
  | cons j rest ih =>
    have legal := h.isGame.2.1
    rw [after_cons, ih h.tail.1, takes_cons, starts_cons, Jump.play_eq_true]
    unfold Jump.IsLegal at legal
    clear ih
    cases rest with
    | nil => simp [Ends, Starts, Takes]; grind
    | cons k rest =>
      rw [starts_cons, h.tail.2.1, show Ends (j :: k :: rest) c ↔ Ends (k :: rest) c by simp [Ends]]
      grind

/-- A cell that was full is landed on only once it has been left or taken. -/
theorem lands (h : IsChain jumps p run) (mem : k ∈ run) (full : p k.target) :
    Starts run k.target ∨ Takes run k.target := by
  induction run generalizing p with
  | nil => cases mem
  | cons j rest ih =>
    have legal := h.isGame.2.1.2.2.2
    have later := ih h.tail.1
    have := h.starts_tail (c := k.target)
    rw [takes_cons, starts_cons]
    rw [Jump.play_eq_true] at later
    clear ih; grind

theorem same_class {classOf : Nat → Nat} (h : IsChain jumps p run)
    (keeps : ∀ j ∈ jumps, classOf j.target = classOf j.source) (first : j ∈ run) (second : k ∈ run) :
    classOf j.source = classOf k.source := by
  have ⟨start, isRun⟩ := h.isRun
  suffices ∀ j ∈ run, classOf j.source = classOf start by rw [this j first, this k second]
  have playable := h.isGame.allowed
  clear h first second
  induction run generalizing start with
  | nil => nofun
  | cons j rest ih =>
    have ⟨own, others⟩ := List.forall_mem_cons.1 playable
    exact isRun.1 ▸ List.forall_mem_cons.2 ⟨rfl, keeps j own ▸ ih _ isRun.2 others⟩

/-- The peg first comes to a cell from one that it has left earlier. -/
theorem entered (h : IsChain jumps p run) (visits : Visits run c) (other : ¬ Starts run c) :
    ∃ j ∈ run, j.target = c ∧ turn run j.source < turn run c := by
  induction run generalizing p with
  | nil => simp [Visits] at visits
  | cons j rest ih =>
    rw [starts_cons] at other
    by_cases lands : j.target = c
    · exact ⟨j, List.mem_cons_self, lands, by simp [turn, List.findIdx_cons, other]⟩
    have ⟨k, mem, target, earlier⟩ := ih h.tail.1 (by simpa [Visits, other, lands] using visits)
      fun starts => lands (h.starts_tail starts).symm
    exact ⟨k, .tail _ mem, target, by simp only [turn, List.findIdx_cons] at earlier ⊢; grind⟩

/-- An odd number of jumps meet only in the two ends. -/
theorem balanced (h : IsChain jumps p run) :
    run.countP (fun j => j.source = c ∨ j.target = c) % 2 = 0 ↔ (Starts run c ↔ Ends run c) := by
  induction run generalizing p with
  | nil => simp [Starts, Ends]
  | cons j rest ih =>
    have moved : j.source ≠ j.target := fun same => h.isGame.2.1.2.2.2 (same ▸ h.isGame.2.1.2.1)
    replace ih := ih h.tail.1
    rw [List.countP_cons, starts_cons]
    cases rest with
    | nil => simp [Ends]; grind
    | cons k rest =>
      rw [starts_cons, h.tail.2.1] at ih
      rw [show Ends (j :: k :: rest) c ↔ Ends (k :: rest) c by simp [Ends]]
      generalize List.countP _ (k :: rest) = n at ih ⊢
      grind

theorem isTaken {rest} (h : IsChain jumps p run) (full : p c) :
    IsTaken c (run ++ rest) ↔ Takes run c ∨ (¬ Starts run c ∧ IsTaken c rest) := by
  induction run generalizing p with
  | nil => simp [Takes, Starts]
  | cons j run ih =>
    have later := ih h.tail.1
    have legal := h.isGame.2.1.2.2.2
    have := h.starts_tail (c := c)
    have taken := h.takes (c := c)
    rw [takes_cons, starts_cons] at taken ⊢
    rw [Jump.play_eq_true] at later
    rw [List.cons_append, IsTaken]
    clear ih; grind

end IsChain

end Pegsat.Refutation.Move
