import Pegsat.Basic.Check
import Pegsat.Board
/-! A window: a finite set of cells that no peg can leave. -/
namespace Pegsat

/-- Checks that `pegs`, playing by themselves, stay within `window`. -/
def Window.check (board : Board) (pegs window : List Cell) : Check Unit := do
  let kind ← expect board.lattice? "the golden-ratio bound needs a lattice"
  let inside := CellSet.of window
  let holes := board.index
  require (isInReadingOrder window) "the window is not in reading order"
  require (pegs.all inside.contains) "the window leaves out a peg"
  require (window.all holes.has) "a cell of the window is off the board"
  require (window.all (·.length == (pegs.headD []).length)) "a cell of the window has other dimensions"
  requireEach window fun cell => requireEach (board.lines.jumpsFrom cell) fun j =>
    require (!inside.contains j.over || inside.contains j.target || !holes.has j.target ||
      potential kind.distance j.target pegs < goldenOne)
      s!"a peg might leave the window for {Cell.name j.target}"

variable {board : Board} {pegs window : List Cell} {game : List (Jump Cell)}

theorem Window.holds (h : Window.check board pegs window = .ok ()) :
    (∀ c ∈ pegs, c ∈ window) ∧ ∀ c ∈ window, board.HasHole c := by
  simp [Window.check] at h; grind

theorem Window.sound (h : Window.check board pegs window = .ok ()) (distinct : pegs.Nodup)
    (played : IsGame board.Allows (pegsOn pegs) game) : ∀ j ∈ game, ∀ c ∈ j.cells, c ∈ window := by
  simp [Window.check] at h
  obtain ⟨kind, lattice, -, holds, -, -, closed⟩ := h
  suffices ∀ rest done, IsGame board.Allows (pegsOn pegs) (done ++ rest) →
      (∀ c, after (pegsOn pegs) done c → c ∈ window) → ∀ j ∈ rest, ∀ c ∈ j.cells, c ∈ window from
    this game [] played (by simpa using holds)
  intro rest
  induction rest with
  | nil => simp
  | cons j rest ih =>
    intro done played inside
    have ⟨allowed, legal, _⟩ := (isGame_append.1 played).2
    rw [List.append_cons] at played
    have source := inside _ legal.2.1
    have over := inside _ legal.2.2.1
    have target : j.target ∈ window := by
      have near := mt ((Board.measures lattice).out_of_reach (c := j.target)
        (isGame_append.1 played).1 distinct) (by simp [Jump.play])
      simpa [over, near, allowed.2.2.2, ← Bool.not_eq_true] using closed _ source j allowed.1 rfl
    exact List.forall_mem_cons.2 ⟨by simp [Jump.cells, *], ih _ played (by
      simp only [after_append, after_cons, after_nil, Jump.play_eq_true]; grind)⟩

end Pegsat
