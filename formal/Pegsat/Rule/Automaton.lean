import Pegsat.Question
import Pegsat.Rule.Automaton.Closure
import Pegsat.Rule.Automaton.Row
/-! Pegs in a row: no game leaves fewer pegs than the accepted pieces into which the start can be cut. -/
namespace Pegsat.Automaton

variable (a : Automaton)

/-- Reads `gap` vacancies, but only until they change nothing. -/
def skip (s : a.State) : (gap : Nat) → a.State
  | 0 => s
  | gap + 1 => let t := a.step s false; if t = s then s else skip t gap

/-- For each state, the fewest cuts with which the word is accepted from there, or else `never`. -/
def fewestCuts (never : Nat) (gaps : List Nat) : Vector Nat a.states :=
  let fresh := a.step 0 true
  gaps.foldr (init := .ofFn fun s => if a.accepts (a.step s false) then 0 else never) fun gap later =>
    .ofFn fun s =>
      let t := a.skip s gap
      let uncut := later[a.step t true]
      if a.accepts t then min uncut (later[fresh] + 1) else uncut

def check (q : Question) (a : Automaton) : Check Unit := do
  let row ← expect (Row.find q.board q.pegs) "an automaton needs all pegs in one row"
  a.requireClosed id
  require (a.accepts (a.step 0 true)) "the automaton rejects a single peg"
  require ((List.finRange a.states).all fun s => let t := a.skip s a.states; a.step t false == t)
    "the automaton never settles on a run of vacancies"
  let pieces := (a.fewestCuts q.pegs.length row.gaps)[(0 : a.State)] + 1
  require (q.finalPegs.2 < pieces) s!"the automaton allows {pieces} pegs to remain"

/-- With at most `cuts` cuts, each just before a peg, the word falls into accepted pieces. The first is
read from the given state. -/
def Cuts : a.State → (cuts : Nat) → List Bool → Prop
  | s, _, [] => a.accepts s
  | s, cuts, peg :: rest => Cuts (a.step s peg) cuts rest ∨
    (peg ∧ a.accepts s ∧ 0 < cuts ∧ Cuts (a.step 0 true) (cuts - 1) rest)

variable {a} {related : a.State → a.State → Prop} {s t : a.State} {cuts : Nat} {word : List Bool}

private theorem cuts_skip {gap} (h : a.Cuts s cuts (List.replicate gap false ++ word)) :
    a.Cuts (a.skip s gap) cuts word := by
  induction gap generalizing s with
  | zero => exact h
  | succ gap ih =>
    have := ih (h.resolve_right (by simp))
    simp only [skip]; split
    next same => cases gap <;> simpa [skip, same] using this
    next => exact this

private theorem fewestCuts_le {gaps} (never) (h : a.Cuts s cuts (Row.spell gaps)) :
    (a.fewestCuts never gaps)[s] ≤ cuts := by
  induction gaps generalizing s cuts with
  | nil => simp [Cuts] at h; simp [fewestCuts, h]
  | cons gap gaps ih =>
    simp only [fewestCuts, List.foldr_cons, Fin.getElem_fin, Vector.getElem_ofFn, Fin.eta] at ih ⊢
    rcases cuts_skip (Row.spell_cons ▸ h) with uncut | ⟨-, accepted, _, cut⟩
    · have := ih uncut; split <;> omega
    · have := ih cut; rw [if_pos accepted]; omega

private theorem IsClosed.carry (h : a.IsClosed id related) (pair : related s t) (cut : a.Cuts s cuts word) :
    a.Cuts t cuts word := by
  induction word generalizing s t with
  | nil => exact h.accepts pair cut
  | cons peg rest ih => exact cut.imp (ih (h.step pair peg)) (.imp_right (.imp_left (h.accepts pair)))

private theorem IsClosed.undo {left pair} (h : a.IsClosed id related) (listed : pair ∈ Row.jumps)
    (cut : a.Cuts s cuts (left ++ (pair.1 ++ word))) : a.Cuts s cuts (left ++ (pair.2 ++ word)) := by
  induction left generalizing s cuts with
  | cons peg rest ih => exact cut.imp ih (.imp_right (.imp_right (.imp_right ih)))
  | nil =>
    have uncut := h.carry (cuts := cuts) (word := word) (h.jump s listed)
    have fresh := h.carry (cuts := cuts - 1) (word := word) (h.jump 0 listed)
    simp [Row.jumps] at listed
    rcases listed with rfl | rfl <;>
      simp [Cuts, Automaton.run, h.leading, h.trailing] at cut uncut fresh ⊢ <;> grind

private theorem IsClosed.singles (h : a.IsClosed id related) (single : a.accepts (a.step 0 true)) :
    (∀ s, a.accepts s → a.Cuts s (word.count true) word) ∧
      (0 < word.count true → a.Cuts 0 (word.count true - 1) word) := by
  induction word with
  | nil => simp [Cuts]
  | cons peg rest ih =>
    cases peg
    · exact ⟨fun s accepted => .inl (ih.1 _ (by rwa [h.trailing])),
        fun some => .inl (h.leading.symm ▸ ih.2 some)⟩
    · rw [List.count_cons_self]
      exact ⟨fun s accepted => .inr ⟨rfl, accepted, by omega, ih.1 _ single⟩, fun _ => .inl (ih.1 _ single)⟩

theorem sound {q automaton} (h : check q automaton = .ok ()) (wf : q.WellFormed) : q.Lost := by
  intro game solved
  simp only [check, bind_ok, exists_unit, require_ok, expect_ok, decide_eq_true_eq] at h
  obtain ⟨row, found, closed, single, -, many⟩ := h
  have ⟨_, closed⟩ := requireClosed_sound closed
  have ⟨game, last, solved, left, _, few⟩ := solved.finalPegs wf
  obtain ⟨pegs, p, moves, played, spelt, rfl, -⟩ := Row.find_sound found wf.pegs_nodup solved.isGame
  have cut := Row.undo (fun k word => k < word.count true → automaton.Cuts 0 (word.count true - k - 1) word)
    played (closed.singles single).2 fun k left right pair listed later => by
      have more : (left ++ (pair.2 ++ right)).count true = (left ++ (pair.1 ++ right)).count true + 1 := by
        have : ∀ pair ∈ Row.jumps, pair.2.count true = pair.1.count true + 1 := by decide
        simp [this pair listed]; omega
      rw [more, Nat.add_sub_add_right]
      exact fun enough => closed.undo listed (later (by omega))
  have length := left.length
  have := left.length_pos wf.some_peg
  rw [List.length_map] at length
  rw [spelt, Row.count_spell] at cut
  have := fewestCuts_le q.pegs.length (cut (by omega))
  omega

end Pegsat.Automaton
