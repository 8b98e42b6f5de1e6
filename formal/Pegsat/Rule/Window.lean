import Pegsat.Basic.Check
import Pegsat.Board
/-! A window: a finite set of cells that no peg can leave. -/
namespace Pegsat

/-- What the pegs weigh, as seen from a cell. -/
abbrev Weigh := Lattice → Cell → Int

def Weigh.all (pegs : List Cell) : Weigh := fun kind target => potential kind.distance target pegs

/-- Checks that any of the `pegs` that weigh at most `weigh`, playing by themselves, stay within `window`. -/
def Window.check (board : Board) (pegs window : List Cell) (weigh := Weigh.all pegs) : Check Unit := do
  let kind ← expect board.lattice? "the golden-ratio bound needs a lattice"
  let inside := CellSet.of window
  let holes := board.index
  require (isInReadingOrder window) "the window is not in reading order"
  require (pegs.all inside.contains) "the window leaves out a peg"
  require (window.all holes.has) "a cell of the window is off the board"
  require (window.all (·.length == (pegs.headD []).length)) "a cell of the window has other dimensions"
  requireEach window fun cell => requireEach (board.lines.jumpsFrom cell) fun j =>
    require (!inside.contains j.over || inside.contains j.target || !holes.has j.target ||
      weigh kind j.target < goldenOne)
      s!"a peg might leave the window for {Cell.name j.target}"

/-- The cells of the window, or else of the finite board. -/
def Window.orHoles (board : Board) (pegs : List Cell) (weigh : Weigh) : Option (List Cell) → Check (List Cell)
  | some cells => (fun _ => cells) <$> Window.check board pegs cells weigh
  | none => inReadingOrder <$> expect board.holes "an unbounded board needs a window"

variable {board : Board} {region pegs window : List Cell} {game : List (Jump Cell)} {weigh : Weigh}

theorem Window.holds (h : Window.check board pegs window = .ok ()) :
    (∀ c ∈ pegs, c ∈ window) ∧ ∀ c ∈ window, board.HasHole c := by
  simp [Window.check] at h; grind

theorem Window.sound (h : Window.check board region window weigh = .ok ()) (within : pegs ⊆ region)
    (light : ∀ kind c, Weigh.all pegs kind c ≤ weigh kind c) (distinct : pegs.Nodup)
    (played : IsGame board.Allows (pegsOn pegs) game) : ∀ j ∈ game, ∀ c ∈ j.cells, c ∈ window := by
  simp [Window.check] at h
  obtain ⟨kind, lattice, -, holds, -, -, closed⟩ := h
  suffices ∀ rest done, IsGame board.Allows (pegsOn pegs) (done ++ rest) →
      (∀ c, after (pegsOn pegs) done c → c ∈ window) → ∀ j ∈ rest, ∀ c ∈ j.cells, c ∈ window from
    this game [] played (by simpa using fun c h => holds c (within h))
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
      replace near := mt (Int.lt_of_le_of_lt (light kind _)) near
      simpa [over, near, allowed.2.2.2, ← Bool.not_eq_true] using closed _ source j allowed.1 rfl
    exact List.forall_mem_cons.2 ⟨by simp [Jump.cells, *], ih _ played (by
      simp only [after_append, after_cons, after_nil, Jump.play_eq_true]; grind)⟩

theorem Window.orHoles_sound {window cells} (h : Window.orHoles board region weigh window = .ok cells)
    (within : pegs ⊆ region) (light : ∀ kind c, Weigh.all pegs kind c ≤ weigh kind c) (distinct : pegs.Nodup)
    (played : IsGame board.Allows (pegsOn pegs) game) : ∀ j ∈ game, ∀ c ∈ j.cells, c ∈ cells := by
  cases window <;> simp [Window.orHoles] at h
  · obtain ⟨holes, bounded, rfl⟩ := h
    exact fun j mem => by simpa [Jump.cells, Board.HasHole, bounded] using (played.allowed j mem).2
  · exact h.2 ▸ Window.sound h.1 within light distinct played

end Pegsat
