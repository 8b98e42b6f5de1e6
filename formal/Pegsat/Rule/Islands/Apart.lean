import Pegsat.Basic.Games
/-! Groups of pegs whose windows do not touch each play a game of their own. -/
namespace Pegsat.Islands

variable {α : Type} [DecidableEq α] {allows : Jump α → Prop} {windows : List (List α)}
  {p : Position α} {game : List (Jump α)}

def only (window : List α) (p : Position α) : Position α := fun c => c ∈ window ∧ p c

/-- No two windows overlap or lie side by side. -/
structure Apart (allows : Jump α → Prop) (windows : List (List α)) : Prop where
  disjoint : ∀ v ∈ windows, ∀ w ∈ windows, ∀ c ∈ v, c ∈ w → v = w
  untouched : ∀ v ∈ windows, ∀ w ∈ windows, ∀ j, allows j → j.source ∈ v → j.over ∈ w → j.over ∈ v

def Covers (windows : List (List α)) (p : Position α) : Prop := ∀ c, p c → ∃ w ∈ windows, c ∈ w

/-- The pegs in the window, playing by themselves, never leave it. -/
def Confines (allows : Jump α → Prop) (window : List α) (p : Position α) : Prop :=
  ∀ game, IsGame allows (only window p) game → ∀ j ∈ game, ∀ c ∈ j.cells, c ∈ window

private theorem Apart.jump {j} (apart : Apart allows windows) (covers : Covers windows p)
    (confined : ∀ w ∈ windows, Confines allows w p) (allowed : allows j) (legal : j.IsLegal p) :
    Covers windows (j.play p) ∧ ∀ w ∈ windows, only w (j.play p) = only w p ∨
      (j.IsLegal (only w p) ∧ only w (j.play p) = j.play (only w p)) := by
  have ⟨v, mine, source⟩ := covers _ legal.2.1
  have ⟨u, other, over⟩ := covers _ legal.2.2.1
  have over := apart.untouched v mine u other j allowed source over
  have alone : j.IsLegal (only v p) := by simp_all [Jump.IsLegal, only]
  have target := confined v mine [j] ⟨allowed, alone, trivial⟩ j (by simp) j.target (by simp [Jump.cells])
  refine ⟨fun c peg => ?_, fun w listed => ?_⟩
  · rcases Jump.play_eq_true.1 peg with rfl | ⟨peg, _⟩
    · exact ⟨v, mine, target⟩
    · exact covers c peg
  by_cases same : v = w
  · subst same
    exact .inr ⟨alone, funext fun c => by simp only [only, Jump.play]; grind⟩
  · have outside c inside := mt (apart.disjoint v mine w listed c inside) same
    exact .inl (funext fun c => by simp only [only, Jump.play]; grind)

theorem Apart.games (apart : Apart allows windows) (covers : Covers windows p)
    (confined : ∀ w ∈ windows, Confines allows w p) (played : IsGame allows p game) :
    Covers windows (after p game) ∧ ∀ w ∈ windows, ∃ own, IsGame allows (only w p) own ∧
      own.length ≤ game.length ∧ after (only w p) own = only w (after p game) := by
  induction game generalizing p with
  | nil => exact ⟨covers, fun _ _ => ⟨[], trivial, Nat.le_refl _, rfl⟩⟩
  | cons j rest ih =>
    obtain ⟨allowed, legal, later⟩ := played
    have ⟨covers, step⟩ := apart.jump covers confined allowed legal
    have confined w (listed : w ∈ windows) : Confines allows w (j.play p) := fun own played => by
      rcases step w listed with same | ⟨alone, same⟩
      · exact confined w listed own (same ▸ played)
      · exact (List.forall_mem_cons.1 (confined w listed (j :: own) ⟨allowed, alone, same ▸ played⟩)).2
    have ⟨covers, games⟩ := ih covers confined later
    refine ⟨covers, fun w listed => ?_⟩
    have ⟨own, played, short, ends⟩ := games w listed
    rcases step w listed with same | ⟨alone, same⟩ <;> rw [same] at played ends
    · exact ⟨own, played, Nat.le_succ_of_le short, ends⟩
    · exact ⟨j :: own, ⟨allowed, alone, played⟩, Nat.succ_le_succ short, ends⟩

end Pegsat.Islands
