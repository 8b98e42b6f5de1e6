import Pegsat.Board
import Pegsat.Question
import Pegsat.Rule.Automaton.Closure
import Pegsat.Rule.Automaton.Row
/-! Pegs in a row: the automaton accepts the start with a bar between the two pegs of the last jump. -/
namespace Pegsat.LastJump

/-- What is known of the end of a word, for each state in which its reading may begin. -/
structure Rest (a : Automaton) where
  length : Nat
  accepted : Vector Bool a.states
  /-- The numbers of letters that may follow a bar, which itself follows a letter. -/
  bars : Vector (List Nat) a.states

def readBack (a : Automaton) (bar : a.State → a.State) (word : List Bool) : Rest a :=
  word.foldr (init := ⟨0, .ofFn a.accepts, .replicate _ []⟩) fun peg rest =>
    { length := rest.length + 1
      accepted := .ofFn fun s => rest.accepted[a.step s peg]
      bars := .ofFn fun s =>
        let t := a.step s peg
        if 0 < rest.length ∧ rest.accepted[bar t] then rest.length :: rest.bars[t] else rest.bars[t] }

def check (q : Question) (a : Automaton) (afterBar : Array Nat) : Check Unit := do
  require (1 < q.pegs.length && q.finalPegs == (1, 1)) "the last jump must leave one peg"
  -- No row that can be reduced to one peg has a longer run of vacancies, and this bounds the word.
  let row ← expect ((Row.find q.board q.pegs).filter (·.gaps.all (· ≤ 2)))
    "the last jump needs pegs close together in one row"
  require (afterBar.size == a.next.size && afterBar.toList.all (· < a.next.size)) "the automaton is malformed"
  let bar (s : a.State) : a.State := Fin.ofNat _ (afterBar.getD s 0)
  a.requireClosed bar
  require (a.accepts (a.runBarred bar 0 1 [true, true])) "the automaton rejects two pegs"
  let whole := readBack a bar (Row.spell row.gaps)
  let (holes, excluded, finishes) := (q.board.index, CellSet.of q.excluded, q.finishes.map CellSet.of)
  requireEach whole.bars[(0 : a.State)] fun letters =>
    let right := row.start + whole.length - letters
    requireEach [row.cell (right - 2), row.cell (right + 1)] fun cell =>
      require (!(q.goal.cells.all (· == cell) && !excluded.contains cell && finishes.all (·.contains cell) &&
        holes.has cell)) s!"the automaton allows a last jump to {Cell.name cell}"

variable {a : Automaton} {bar : a.State → a.State} {related : a.State → a.State → Prop} {s t : a.State}
  {word : List Bool} {place : Nat}

private theorem readBack_sound : (readBack a bar word).length = word.length ∧
    (∀ s, (readBack a bar word).accepted[s] = a.accepts (a.run s word)) ∧
    ∀ s place, place + 1 < word.length → a.accepts (a.runBarred bar s (place + 1) word) →
      word.length - (place + 1) ∈ (readBack a bar word).bars[s] := by
  induction word with
  | nil => simp [readBack, Automaton.run]
  | cons peg word ih =>
    rw [readBack, List.foldr_cons, ← readBack]
    generalize readBack a bar word = rest at ih
    simp only [Fin.getElem_fin, Vector.getElem_ofFn, Fin.eta, List.length_cons] at ih ⊢
    obtain ⟨length, accepted, bars⟩ := ih
    refine ⟨by rw [length], fun s => accepted _, fun s place inside h => ?_⟩
    cases place with
    | zero =>
      rw [if_pos ⟨by omega, (accepted _).trans (by simpa [Automaton.runBarred] using h)⟩]; simp [length]
    | succ place => have := bars _ place (by omega) h; split <;> simp [this]

private theorem related_barred (h : a.IsClosed bar related) (pair : related s t) :
    related (a.runBarred bar s place word) (a.runBarred bar t place word) := by
  induction word generalizing s t place with
  | nil => simpa [Automaton.runBarred] using h.run (h.bar pair) []
  | cons peg rest ih =>
    cases place
    · exact h.run (h.bar pair) _
    · exact ih (h.step pair peg)

private theorem related_undone {left pair} (h : a.IsClosed bar related) (listed : pair ∈ Row.jumps) :
    related (a.runBarred bar s place (left ++ (pair.1 ++ word)))
      (a.runBarred bar s place (left ++ (pair.2 ++ word))) := by
  induction place generalizing s left with
  | zero => simpa [Automaton.runBarred, Automaton.run] using h.run (h.jump (a.run (bar s) left) listed) word
  | succ place ih =>
    cases left with
    | cons peg left => exact ih
    | nil =>
      have among place (inside : place ∈ [1, 2]) := h.run (word := word) <| h.undone s
        (a.runBarred bar s place pair.1, a.runBarred bar s place pair.2)
        (List.mem_flatMap.2 ⟨pair, listed, .tail _ (List.mem_map.2 ⟨place, inside, rfl⟩)⟩)
      have beyond place := related_barred (place := place) (word := word) h (h.jump s listed)
      simp [Row.jumps] at listed
      rcases listed with rfl | rfl <;> match place with
        | 0 => exact among 1 (by simp)
        | 1 => exact among 2 (by simp)
        | place + 2 => exact beyond place

private theorem accepts_two {l r} (h : a.IsClosed bar related)
    (two : a.accepts (a.runBarred bar 0 1 [true, true])) :
    a.accepts (a.runBarred bar 0 (l + 1)
      (List.replicate l false ++ true :: true :: List.replicate r false)) := by
  have vacancies s : a.accepts (a.run s (List.replicate r false)) = a.accepts s := by
    induction r generalizing s with
    | zero => rfl
    | succ r ih => exact (ih _).trans (h.trailing s)
  induction l with
  | zero => exact (vacancies _).trans two
  | succ l ih => rwa [List.replicate_succ, List.cons_append, Automaton.runBarred, h.leading]

/-- The start is accepted with a bar between the cells from which the last jump is made. -/
private theorem accepts_start {start n p done j} (h : a.IsClosed bar related)
    (two : a.accepts (a.runBarred bar 0 1 [true, true]))
    (played : IsGame (Row.Within start n) p (done ++ [j]))
    (alone : ∀ t, after p (done ++ [j]) t → t = j.target) :
    ∃ l : Nat, l + 1 < n ∧ (j.target = start + l - 1 ∨ j.target = start + l + 2) ∧
      a.accepts (a.runBarred bar 0 (l + 1) (Row.word p start n)) := by
  have ⟨played, allowed, legal, _⟩ := isGame_append.1 played
  simp [Row.Within, Row.Along, Jump.cells] at allowed
  obtain ⟨l, r, rfl, place⟩ : ∃ l r : Nat, n = l + (r + 2) ∧ start + l = min j.source j.over :=
    ⟨(min j.source j.over - start).toNat, (start + n - min j.source j.over - 2).toNat, by omega⟩
  have pegs t : after p done t ↔ t = start + l ∨ t = start + l + 1 := by
    have : after p done t ↔ t = j.source ∨ t = j.over := by
      have := alone t
      simp only [after_append, after_cons, after_nil, Jump.play_eq_true, Jump.IsLegal] at this legal
      clear allowed place; grind
    rw [this]; omega
  refine ⟨l, by omega, by omega, Row.undo (fun _ word => a.accepts (a.runBarred bar 0 (l + 1) word)) played ?_
    fun _ _ _ _ listed => h.accepts (related_undone h listed)⟩
  rw [Row.word_add, Row.word, Row.word, (pegs _).2 (.inl rfl), (pegs _).2 (.inr rfl),
    Row.word_vacant fun t _ _ => by rw [pegs]; omega, Row.word_vacant fun t _ _ => by rw [pegs]; omega]
  exact accepts_two h two

theorem sound {q automaton bar} (h : check q automaton bar = .ok ()) (wf : q.WellFormed) : q.Lost := by
  intro game solved
  simp only [check, bind_ok, exists_unit, require_ok, expect_ok, requireEach_ok, Option.filter_eq_some_iff,
    Bool.and_eq_true, beq_iff_eq, decide_eq_true_eq] at h
  obtain ⟨⟨many, one⟩, row, ⟨found, -⟩, -, closed, two, barred⟩ := h
  have ⟨_, closed⟩ := Automaton.requireClosed_sound closed
  have ⟨game, last, solved, left, range⟩ := solved.finalPegs wf
  obtain ⟨cell, rfl⟩ : ∃ cell, last = [cell] := List.length_eq_one_iff.1 (by simp only [one] at range; omega)
  obtain ⟨-, p, moves, played, spelt, rfl, image, injective⟩ :=
    Row.find_sound found wf.pegs_nodup solved.isGame
  obtain rfl | ⟨done, j, rfl⟩ := moves.eq_nil_or_concat
  · have : 1 + 0 = _ := left.length; omega
  rw [List.concat_eq_append] at *
  have alone t (peg : after p (done ++ [j]) t) : row.cell t = cell := by
    have := (image.pegs _).2 ⟨t, peg, rfl⟩
    rwa [left.position, pegsOn_eq_true, List.mem_singleton] at this
  obtain rfl := alone j.target (by simp [Jump.play])
  have ⟨l, inside, lands, accepted⟩ := accepts_start closed two played fun t peg =>
    injective _ _ (alone t peg)
  have refused := barred _ (readBack_sound.2.2 0 l inside (spelt ▸ accepted)) (row.cell j.target) (by
    rw [readBack_sound.1]
    rcases lands with _ | _
    · exact List.mem_cons.2 (.inl (congrArg _ (by omega)))
    · exact .tail _ (List.mem_singleton.2 (congrArg _ (by omega))))
  have hole : q.board.HasHole (row.cell j.target) := (solved.isGame.allowed (j.map row.cell) (by simp)).2.2.2
  have ends := solved.ends (row.cell j.target) (by rw [left.position]; simp)
  have covers := left.position ▸ solved.covers
  rw [← Board.index_has] at hole
  simp [Question.mayEndOn] at ends covers
  rw [hole, List.all_eq_true.2 (by simpa using covers)] at refused
  cases listed : q.finishes <;> simp [listed, ← Bool.not_eq_true] at ends refused <;> simp [ends] at refused

end Pegsat.LastJump
