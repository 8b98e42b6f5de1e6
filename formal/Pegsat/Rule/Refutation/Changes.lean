import Pegsat.Basic.Games
/-! The events of a cell: the jumps that change it, numbered from 0 in the order of the game. -/
namespace Pegsat.Refutation

/-- How many jumps of the game change the cell. -/
def changes (game : List (Jump Nat)) (c : Nat) : Nat := game.countP (c ∈ ·.cells)

/-- The game plays `j` as the event `arrival` of its target, and as the event `e` of the cell `c`. -/
def Joins (game : List (Jump Nat)) (j : Jump Nat) (arrival c e : Nat) : Prop :=
  ∃ t, game[t]? = some j ∧ changes (game.take t) j.target = arrival ∧ changes (game.take t) c = e

/-- The jumps of a game, each with the number of its event on its target. -/
def arrivals (game : List (Jump Nat)) : List (Jump Nat × Nat) :=
  game.mapIdx fun t j => (j, changes (game.take t) j.target)

variable {game : List (Jump Nat)} {j k : Jump Nat} {c e s t : Nat} {allows : Jump Nat → Prop}
  {p : Position Nat}

theorem changes_take_le : changes (game.take t) c ≤ changes game c := (game.take_sublist t).countP_le

theorem changes_mono (le : s ≤ t) : changes (game.take s) c ≤ changes (game.take t) c :=
  (game.take_sublist_take_left le).countP_le

theorem changes_succ : changes (game.take (t + 1)) c =
    changes (game.take t) c + if ∃ j ∈ game[t]?, c ∈ j.cells then 1 else 0 := by
  rw [List.take_add_one]
  cases game[t]? <;> simp [changes, List.countP_cons]

theorem changes_le_iff (now : game[t]? = some j) (mem : c ∈ j.cells) :
    changes (game.take s) c ≤ changes (game.take t) c ↔ s ≤ t := by
  have later := @changes_mono game c (t + 1) s
  rw [changes_succ, if_pos ⟨j, now, mem⟩] at later
  exact ⟨by omega, changes_mono⟩

theorem same_time (first : game[s]? = some j) (second : game[t]? = some k) (mine : c ∈ j.cells)
    (theirs : c ∈ k.cells) (same : changes (game.take s) c = changes (game.take t) c) : s = t :=
  Nat.le_antisymm ((changes_le_iff second theirs).1 (by omega)) ((changes_le_iff first mine).1 (by omega))

theorem lt_changes_iff :
    e < changes game c ↔ ∃ t j, game[t]? = some j ∧ c ∈ j.cells ∧ changes (game.take t) c = e := by
  constructor
  · suffices ∀ n, e < changes (game.take n) c →
        ∃ t j, game[t]? = some j ∧ c ∈ j.cells ∧ changes (game.take t) c = e by simpa using this game.length
    intro n
    induction n with
    | zero => nofun
    | succ n ih =>
      rw [changes_succ]; split
      next h =>
        have ⟨j, now, mem⟩ := h
        exact fun lt => (Nat.lt_succ_iff_lt_or_eq.1 lt).elim ih fun same => ⟨n, j, now, mem, same.symm⟩
      next => exact ih
  · rintro ⟨t, j, now, mem, rfl⟩
    have := @changes_take_le game c (t + 1)
    rwa [changes_succ, if_pos ⟨j, now, mem⟩] at this

/-- A cell is filled and emptied by turns. -/
theorem changes_alternate (played : IsGame allows p game) (c : Nat) :
    changes game c + (after p game c).toNat = 2 * game.countP (·.target == c) + (p c).toNat := by
  induction game generalizing p with
  | nil => rfl
  | cons j rest ih =>
    have := ih played.2.2
    have legal := played.2.1
    simp only [changes, List.countP_cons, after_cons] at this ⊢
    generalize rest.countP _ = touched, rest.countP _ = landed, after _ rest c = last at this ⊢
    simp only [Jump.cells, Jump.play, Jump.IsLegal] at this legal ⊢
    grind [Bool.toNat]

def isArrival (startsFull : Bool) (event : Nat) : Bool := (event % 2 == 0) != startsFull

theorem isArrival_changes (played : IsGame allows p game) (c : Nat) :
    isArrival (p c) (changes game c) = !after p game c := by
  have := changes_alternate played c
  revert this
  cases p c <;> cases after p game c <;> simp [isArrival] <;> omega

theorem isLegal_at (played : IsGame allows p game) (now : game[t]? = some j) :
    j.IsLegal (after p (game.take t)) := by
  have := played.take (t + 1)
  rw [List.take_add_one, now, isGame_append] at this
  exact this.2.2.1

theorem mem_arrivals {x} : x ∈ arrivals game ↔
    ∃ t, game[t]? = some x.1 ∧ changes (game.take t) x.1.target = x.2 := by
  simp only [arrivals, List.mem_mapIdx, List.getElem?_eq_some_iff]; grind

theorem nodup_arrivals : (arrivals game).Nodup := by
  simp only [arrivals, List.Nodup, List.pairwise_iff_getElem, List.getElem_mapIdx, List.length_mapIdx]
  intro s t first second _ same
  have := same_time (c := game[s].target) (List.getElem?_eq_getElem first) (List.getElem?_eq_getElem second)
  grind [Jump.cells]

theorem map_arrivals : (arrivals game).map (·.1) = game := List.ext_getElem (by simp [arrivals]) (by
  simp [arrivals])

end Pegsat.Refutation
