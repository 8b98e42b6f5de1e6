import Pegsat.Rules
/-! How games are cut, joined, rearranged and carried from one board to another. -/
namespace Pegsat

variable {α β : Type} {allows allows' : Jump α → Prop} {p : Position α}

def Jump.cells (j : Jump α) : List α := [j.source, j.over, j.target]

def Jump.map (f : α → β) (j : Jump α) : Jump β := ⟨f j.source, f j.over, f j.target⟩

def Jump.reversed (j : Jump α) : Jump α := ⟨j.target, j.over, j.source⟩

instance (j : Jump α) [DecidableEq α] : Decidable (j.IsLegal p) := by
  unfold Jump.IsLegal; infer_instance

variable [DecidableEq α] [DecidableEq β] {j k : Jump α} {game rest : List (Jump α)}

/-- Whether the two jumps share a cell. If not, they can be played in either order. -/
def Jump.meets (j k : Jump α) : Bool := j.cells.any (· ∈ k.cells)

/-- The game does not play `postponed` until another jump has changed one of its cells. -/
def Waits (postponed : Jump α) : List (Jump α) → Prop
  | [] => True
  | j :: rest => j ≠ postponed ∧ (j.meets postponed ∨ Waits postponed rest)

/-- The peg that starts on `c` is taken there, before it has made any jump. -/
def IsTaken (c : α) : List (Jump α) → Prop
  | [] => False
  | j :: rest => j.over = c ∨ (j.source ≠ c ∧ IsTaken c rest)

@[simp] theorem pegsOn_eq_true {holes : List α} {hole} : pegsOn holes hole ↔ hole ∈ holes := by
  simp [pegsOn]

theorem pegsOn_inj {a b : List α} : pegsOn a = pegsOn b ↔ ∀ c, c ∈ a ↔ c ∈ b := by
  simp [funext_iff, pegsOn]

theorem Jump.play_eq_true {c} :
    j.play p c ↔ c = j.target ∨ (p c ∧ c ≠ j.source ∧ c ≠ j.over) := by
  simp [Jump.play]

@[simp] theorem after_nil : after p [] = p := rfl
@[simp] theorem after_cons : after p (j :: game) = after (j.play p) game := rfl
@[simp] theorem isGame_nil : IsGame allows p [] := trivial
@[simp] theorem isGame_cons :
    IsGame allows p (j :: game) ↔ allows j ∧ j.IsLegal p ∧ IsGame allows (j.play p) game := Iff.rfl

@[simp] theorem after_append : after p (game ++ rest) = after (after p game) rest := by
  induction game generalizing p <;> simp_all

@[simp] theorem isGame_append :
    IsGame allows p (game ++ rest) ↔ IsGame allows p game ∧ IsGame allows (after p game) rest := by
  induction game generalizing p <;> simp_all [and_assoc]

theorem IsGame.allowed (h : IsGame allows p game) : ∀ j ∈ game, allows j := by
  induction game generalizing p with
  | nil => simp
  | cons j rest ih => exact List.forall_mem_cons.2 ⟨h.1, ih h.2.2⟩

theorem IsGame.mono (h : IsGame allows p game) (wider : ∀ j ∈ game, allows j → allows' j) :
    IsGame allows' p game := by
  induction game generalizing p <;> simp_all

/-- What holds of the starting pegs, and goes with a peg when it jumps, holds of the last pegs. -/
theorem IsGame.keeps {property : α → Prop} (h : IsGame allows p game) (start : ∀ c, p c → property c)
    (step : ∀ j, allows j → property j.source → property j.target) :
    ∀ c, after p game c → property c := by
  induction game generalizing p with
  | nil => exact start
  | cons j rest ih =>
    exact ih h.2.2 fun c peg => (Jump.play_eq_true.1 peg).elim
      (· ▸ step j h.1 (start _ h.2.1.2.1)) (start c ·.1)

theorem IsGame.take (h : IsGame allows p game) (n : Nat) : IsGame allows p (game.take n) := by
  rw [← List.take_append_drop n game, isGame_append] at h; exact h.1

theorem Waits.of_append (h : Waits k (game ++ rest)) : Waits k game := by
  induction game <;> grind [Waits]

theorem Jump.meets_comm : j.meets k = k.meets j := by
  rw [Bool.eq_iff_iff]; simp only [Jump.meets, List.any_eq_true, decide_eq_true_eq]; grind

theorem Jump.meets_eq_false : j.meets k = false ↔ ∀ c ∈ j.cells, c ∉ k.cells := by
  simp [Jump.meets]

theorem Jump.play_of_notMem {c} (h : c ∉ j.cells) : j.play p c = p c := by
  simp_all [Jump.play, Jump.cells]

theorem Jump.isLegal_play (apart : j.meets k = false) : j.IsLegal (k.play p) ↔ j.IsLegal p := by
  have same c (h : c ∈ j.cells) := Jump.play_of_notMem (p := p) (Jump.meets_eq_false.1 apart c h)
  simp only [Jump.cells, List.mem_cons, forall_eq_or_imp] at same
  simp [Jump.IsLegal, same]

theorem Jump.play_comm (apart : j.meets k = false) : j.play (k.play p) = k.play (j.play p) := by
  funext c
  have := Jump.meets_eq_false.1 apart c
  rw [Bool.eq_iff_iff]; simp only [Jump.play_eq_true]; simp [Jump.cells] at this; grind

/-- A jump that shares no cell with those before it may as well be played first. -/
theorem IsGame.to_front (h : IsGame allows p (game ++ j :: rest))
    (apart : ∀ k ∈ game, k.meets j = false) :
    IsGame allows p (j :: (game ++ rest)) ∧
      after p (j :: (game ++ rest)) = after p (game ++ j :: rest) := by
  induction game generalizing p with
  | nil => exact ⟨h, rfl⟩
  | cons k game ih =>
    have ⟨kj, others⟩ := List.forall_mem_cons.1 apart
    have jk := Jump.meets_comm.symm.trans kj
    have ⟨moved, same⟩ := ih h.2.2 others
    simp only [List.cons_append, isGame_cons, after_cons, Jump.play_comm kj] at *
    exact ⟨⟨moved.1, (Jump.isLegal_play jk).1 moved.2.1, h.1, (Jump.isLegal_play kj).2 h.2.1,
      moved.2.2⟩, same⟩

/-- The position `q` is the image of `p`, whose pegs all lie in `region`. -/
structure IsImage (f : α → β) (region : α → Prop) (p : Position α) (q : Position β) : Prop where
  inside : ∀ c, p c → region c
  pegs : ∀ d, q d ↔ ∃ c, p c ∧ f c = d

theorem isImage_pegsOn (f : α → β) {region : α → Prop} {pegs : List α}
    (inside : ∀ c ∈ pegs, region c) : IsImage f region (pegsOn pegs) (pegsOn (pegs.map f)) :=
  ⟨by simpa using inside, by simp⟩

/-- A map that is one-to-one on the cells in play takes games to games. -/
theorem IsGame.map {f : α → β} {region : α → Prop} {images : Jump β → Prop} {q : Position β}
    (h : IsGame allows p game) (start : IsImage f region p q)
    (injective : ∀ a b, region a → region b → f a = f b → a = b)
    (keeps : ∀ j, allows j → region j.target ∧ images (j.map f)) :
    IsGame images q (game.map (·.map f)) ∧
      IsImage f region (after p game) (after q (game.map (·.map f))) := by
  induction game generalizing p q with
  | nil => exact ⟨trivial, start⟩
  | cons j rest ih =>
    obtain ⟨allowed, ⟨_, _, _, _⟩, later⟩ := h
    obtain ⟨inside, pegs⟩ := start
    have ⟨_, image⟩ := keeps j allowed
    have next : IsImage f region (j.play p) ((j.map f).play q) := by
      constructor <;> simp only [Jump.play_eq_true, pegs, Jump.map] <;> grind
    refine ⟨⟨image, ?_, (ih later next).1⟩, (ih later next).2⟩
    simp only [Jump.IsLegal, pegs, Jump.map]; grind

end Pegsat
