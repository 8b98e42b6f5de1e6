import Pegsat.Basic.Games
/-! Games in rounds of jumps that share no cell, and Foata's normal form. -/
namespace Pegsat.Refutation

variable {α : Type} [DecidableEq α] {allows : Jump α → Prop} {p : Position α} {j k : Jump α}
  {game round other rest : List (Jump α)}

def IsRound (round : List (Jump α)) : Prop := round.Pairwise (·.meets · = false)

theorem after_of_untouched {c} (h : ∀ j ∈ game, c ∉ j.cells) : after p game c = p c := by
  induction game generalizing p <;> simp_all [Jump.play_of_notMem]

theorem IsRound.nodup (h : IsRound round) : round.Nodup :=
  h.imp fun apart same => by simp [same, Jump.meets, Jump.cells] at apart

theorem IsRound.unique {c} (h : IsRound round) (first : j ∈ round) (second : k ∈ round) (mine : c ∈ j.cells)
    (theirs : c ∈ k.cells) : j = k := by
  induction h <;> grind [Jump.meets_eq_false]

/-- The game `other` has the same jumps as `game`, and the same end. -/
structure Rearranges (allows : Jump α → Prop) (p : Position α) (other game : List (Jump α)) : Prop where
  isGame : IsGame allows p other
  same : after p other = after p game
  perm : other.Perm game

theorem Rearranges.trans (h : Rearranges allows p rest other) (next : Rearranges allows p other game) :
    Rearranges allows p rest game := ⟨h.isGame, h.same.trans next.same, h.perm.trans next.perm⟩

theorem Rearranges.behind (h : Rearranges allows (after p round) other rest) (first : IsGame allows p round) :
    Rearranges allows p (round ++ other) (round ++ rest) :=
  ⟨isGame_append.2 ⟨first, h.isGame⟩, by simp [h.same], h.perm.append_left _⟩

private theorem IsRound.to_front (h : IsRound round) (played : IsGame allows p (round ++ rest))
    (mem : j ∈ round) : ∃ others, Rearranges allows p (j :: others) (round ++ rest) := by
  obtain ⟨earlier, later, rfl⟩ := List.append_of_mem mem
  rw [List.append_assoc] at played ⊢
  have moved := played.to_front fun k mem => (List.pairwise_append.1 h).2.2 k mem j (by simp)
  exact ⟨_, moved.1, moved.2, List.perm_middle.symm⟩

/-- Each jump of a round is legal before the round, and its effect is there after the round. -/
theorem IsRound.effect (h : IsRound round) (played : IsGame allows p round) (mem : j ∈ round) :
    j.IsLegal p ∧ after p round j.source = false ∧ after p round j.over = false ∧ after p round j.target := by
  have ⟨_, front⟩ := h.to_front (round.append_nil.symm ▸ played) mem
  refine ⟨front.isGame.2.1, ?_⟩
  obtain ⟨earlier, later, rfl⟩ := List.append_of_mem mem
  have legal := (isGame_append.1 played).2.2.1
  have stays c (mem : c ∈ j.cells) := after_of_untouched (p := j.play (after p earlier)) (game := later)
    fun k h' => Jump.meets_eq_false.1 (List.rel_of_pairwise_cons (List.pairwise_append.1 h).2.1 h') c mem
  simp only [Jump.cells, List.mem_cons, forall_eq_or_imp] at stays
  simp only [after_append, after_cons, stays]
  simp [Jump.play, Jump.IsLegal] at legal ⊢; grind

/-- A first round can be made so large that no rearrangement of the rest adds to it. -/
private theorem IsRound.grow (h : IsRound round) (played : IsGame allows p (round ++ rest)) :
    ∃ first later, IsRound first ∧ later.length ≤ rest.length ∧
      Rearranges allows p (first ++ later) (round ++ rest) ∧
      ∀ j others, Rearranges allows (after p first) (j :: others) later → ∃ k ∈ first, k.meets j := by
  induction size : rest.length using Nat.strongRecOn generalizing round rest with | _ n ih
  by_cases more : ∃ j others, Rearranges allows (after p round) (j :: others) rest ∧
      ∀ k ∈ round, k.meets j = false
  · obtain ⟨j, others, moved, apart⟩ := more
    have shorter : others.length + 1 = n := moved.perm.length_eq.trans size
    have whole := moved.behind (isGame_append.1 played).1
    rw [List.append_cons] at whole
    have ⟨first, later, isRound, _, same, full⟩ := ih _ (by omega)
      (List.pairwise_append.2 ⟨h, by simp, by simpa using apart⟩) whole.isGame rfl
    exact ⟨first, later, isRound, by omega, same.trans whole, full⟩
  · exact ⟨round, rest, h, by omega, ⟨played, rfl, .refl _⟩, by simpa using more⟩

/-- Foata's normal form: every jump after the first round waits for one in the round before its own. -/
theorem exists_rounds (played : IsGame allows p game) : ∃ rounds : List (List (Jump α)),
    Rearranges allows p rounds.flatten game ∧ rounds.length ≤ game.length ∧ (∀ r ∈ rounds, IsRound r) ∧
      ∀ t, ∀ j ∈ rounds.getD (t + 1) [], ∃ k ∈ rounds.getD t [], k.meets j := by
  induction size : game.length using Nat.strongRecOn generalizing p game with | _ n ih
  cases game with
  | nil => exact ⟨[], ⟨played, rfl, .refl _⟩, by simp⟩
  | cons j rest =>
    rw [List.length_cons] at size
    have ⟨first, later, isRound, _, same, full⟩ := IsRound.grow (round := [j]) (by simp [IsRound]) played
    have ⟨begun, continued⟩ := isGame_append.1 same.isGame
    have ⟨rounds, moved, _, areRounds, waits⟩ := ih _ (by omega) continued rfl
    refine ⟨first :: rounds, (moved.behind begun).trans same, by simp; omega,
      List.forall_mem_cons.2 ⟨isRound, areRounds⟩, fun t k mem => ?_⟩
    match t, rounds with
    | t + 1, _ => exact waits t k mem
    | 0, second :: _ =>
      have ⟨others, front⟩ := (areRounds second (by simp)).to_front moved.isGame mem
      exact full k others (front.trans moved)

end Pegsat.Refutation
