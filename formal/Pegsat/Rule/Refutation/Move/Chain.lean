import Pegsat.Rule.Moves.Runs
/-! What the variables of `move-1` say about one run, and how those statements hang together. -/
namespace Pegsat.Refutation.Move

abbrev Run := List (Jump Nat)

def Starts (run : Run) (c : Nat) : Prop := ∃ j, run.head? = some j ∧ j.source = c
def Ends (run : Run) (c : Nat) : Prop := ∃ j, run.getLast? = some j ∧ j.target = c
def Takes (run : Run) (c : Nat) : Prop := ∃ j, j ∈ run ∧ j.over = c
def Follows (run : Run) (link : Jump Nat × Jump Nat) : Prop :=
  ∃ t, run[t]? = some link.1 ∧ run[t + 1]? = some link.2

/-- The number of jumps before the cell is taken. -/
def turn (run : Run) (c : Nat) : Nat := (run.map (·.over)).idxOf c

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

theorem nodup (h : IsChain jumps p run) : run.Nodup :=
  List.Pairwise.of_map _ (fun _ _ ne eq => ne (congrArg _ eq)) h.overs_nodup

theorem turn_eq (h : IsChain jumps p run) (now : run[t]? = some j) : turn run j.over = t := by
  obtain ⟨lt, rfl⟩ := List.getElem?_eq_some_iff.1 now
  have := h.overs_nodup.idxOf_getElem t (by simpa)
  rwa [List.getElem_map] at this

theorem same_over (h : IsChain jumps p run) (first : j ∈ run) (second : k ∈ run) (same : j.over = k.over) :
    j = k := by
  have ⟨s, first⟩ := List.mem_iff_getElem?.1 first
  have ⟨t, second⟩ := List.mem_iff_getElem?.1 second
  have := h.turn_eq first
  have := h.turn_eq second
  grind

theorem follows (h : IsChain jumps p run) (link : Follows run (j, k)) :
    j ∈ run ∧ k ∈ run ∧ k.source = j.target ∧ turn run k.over = turn run j.over + 1 := by
  have ⟨t, first, second⟩ := link
  refine ⟨List.mem_of_getElem? first, List.mem_of_getElem? second, ?_, by rw [h.turn_eq first, h.turn_eq second]⟩
  clear link
  induction run generalizing p t with
  | nil => cases first
  | cons _ rest ih =>
    cases t with
    | zero => cases first; exact h.starts_tail ⟨k, by simpa [List.head?_eq_getElem?] using second, rfl⟩
    | succ t => exact ih h.tail.1 t first second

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

theorem lands_later (h : IsChain jumps p run) (mem : k ∈ run) (taken : Takes run k.target) :
    turn run k.target < turn run k.over := by
  induction run generalizing p with
  | nil => cases mem
  | cons j rest ih =>
    obtain rfl | later := List.mem_cons.1 mem
    · exact (h.isGame.2.1.2.2.2 (h.takes taken).1).elim
    have differ : j.over ≠ k.over := fun same =>
      (List.nodup_cons.1 h.overs_nodup).1 (List.mem_map.2 ⟨k, later, same.symm⟩)
    have := ih h.tail.1 later
    rw [takes_cons] at taken
    simp only [turn, List.map_cons, List.idxOf_cons] at this ⊢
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

/-- A jump that is played is the first, or else follows exactly one other. -/
theorem entered (h : IsChain jumps p run) (j : Jump Nat) :
    (j ∈ run ↔ run.head? = some j ∨ ∃ link, Follows run link ∧ link.2 = j) ∧
    (∀ link, Follows run link → link.2 = j → run.head? ≠ some j) ∧
    ∀ a b, Follows run a → a.2 = j → Follows run b → b.2 = j → a = b := by
  have once {t} := @turn_eq _ _ _ j t h
  rw [List.head?_eq_getElem?]
  refine ⟨⟨fun mem => ?_, ?_⟩, ?_, ?_⟩
  · obtain ⟨_ | t, lt, rfl⟩ := List.getElem_of_mem mem
    · simp
    · exact .inr ⟨(run[t], _), ⟨t, by simp, by simp⟩, rfl⟩
  · rintro (now | ⟨_, ⟨_, _, now⟩, rfl⟩) <;> exact List.mem_of_getElem? now
  · rintro _ ⟨_, _, now⟩ rfl first
    have := (once now).symm.trans (once first); omega
  · rintro a b ⟨s, _, first⟩ rfl ⟨t, _, second⟩ same
    obtain rfl : s = t := by have := (once first).symm.trans (once (same ▸ second)); omega
    exact Prod.ext (by simp_all) same.symm

/-- A jump that is played is the last, or else exactly one other follows it. -/
theorem exited (h : IsChain jumps p run) (j : Jump Nat) :
    (j ∈ run ↔ run.getLast? = some j ∨ ∃ link, Follows run link ∧ link.1 = j) ∧
    (∀ link, Follows run link → link.1 = j → run.getLast? ≠ some j) ∧
    ∀ a b, Follows run a → a.1 = j → Follows run b → b.1 = j → a = b := by
  have once {t} := @turn_eq _ _ _ j t h
  rw [List.getLast?_eq_getElem?]
  refine ⟨⟨fun mem => ?_, ?_⟩, ?_, ?_⟩
  · obtain ⟨t, lt, rfl⟩ := List.getElem_of_mem mem
    by_cases more : t + 1 < run.length
    · exact .inr ⟨(_, run[t + 1]), ⟨t, by simp, by simp⟩, rfl⟩
    · simp [show run.length - 1 = t by omega]
  · rintro (now | ⟨_, ⟨_, now, _⟩, rfl⟩) <;> exact List.mem_of_getElem? now
  · rintro _ ⟨_, now, next⟩ rfl last
    have := (List.getElem?_eq_some_iff.1 next).1
    have := (once now).symm.trans (once last); omega
  · rintro a b ⟨s, first, _⟩ rfl ⟨t, second, _⟩ same
    obtain rfl := (once first).symm.trans (once (same ▸ second))
    exact Prod.ext same.symm (by simp_all)

end IsChain

end Pegsat.Refutation.Move
