import Pegsat.Rule.Search.Layer
import Pegsat.Rule.Search.Step
import Pegsat.Rule.Search.Stranding
/-! One side of a search. By induction, each layer holds the position of every solution at its depth. -/
namespace Pegsat.Search

structure Walker where
  layout : Layout
  maps : List (Array Nat)
  pulls : Option Pulls
  goal : Family
  /-- The jumps that must not be legal at the end. -/
  barred : List (Jump Nat)
  isForward : Bool
  guards : List Trio

/-- For each cell, the steps that move a peg from it. -/
abbrev Steps := Array (List Step)

def Walker.requireNoGoal (w : Walker) (pegs : List Nat) : Check Unit :=
  require (!(w.isForward && pegs.length ≤ w.goal.most && w.goal.least ≤ pegs.length &&
    w.goal.required.all pegs.contains && !w.barred.any (·.IsLegal (pegsOn pegs)) &&
    pegs.all fun c => c ∈ w.goal.required ∨ c ∈ w.goal.optional))
    "the search lists a goal position"

def Walker.strands (w : Walker) (x : Nat) : Bool := w.pulls.any (·.strand (w.layout.pegs x))

/-- Checks that every step from the position `x` is excused, or leads into the `next` layer. -/
def Walker.expand (w : Walker) (steps : Steps) (next : Layer) (x : Nat) : Check Unit := do
  let pegs := w.layout.pegs x
  let words := (w.layout.words x).toArray
  let images := images w.maps pegs
  let loads := w.guards.map (·.load pegs)
  let isCovered (step : Step) := excuses loads step.costs ||
    let result := earliestChanged w.layout.higherWords (step.play x) images step.changes
    next.has result || w.strands result
  w.requireNoGoal pegs
  require (pegs.all fun c => (steps.getD c []).all fun s => !s.isOpen w.isForward words || isCovered s)
    "the search leaves out a position that no guard rules out"

/-- Checks each layer against the one before, and returns the last. The first is left by the steps `first`. -/
def Walker.walk (w : Walker) (numbers : Numbers) (later : Steps) :
    (sizes : List Nat) → (place : Nat) → (first : Steps) → Layer → Check Layer
  | [], _, _, layer => do
    requireEach layer.positions fun x => w.requireNoGoal (w.layout.pegs x)
    pure layer
  | size :: sizes, place, first, layer => do
    let read ← readLayer numbers w.layout.bits (canonical w.layout w.maps) size place 0 []
    let next := Layer.of layer.unused read.1
    requireEach layer.positions (w.expand first next)
    w.walk numbers later sizes read.2 later next

def Walker.of (i : Instance) (maps : List (Array Nat)) (pulls : Option Pulls) (h : Heading)
    (guards : List Weights) : Walker :=
  ⟨.of i, maps, pulls, i.goal, if i.isStuck then i.jumps else [], h = .forward, (trios guards).map (.of i h)⟩

def Steps.of (i : Instance) (maps : List (Array Nat)) (guards : List Weights) (h : Heading)
    (jumps : List (Jump Nat)) : Steps :=
  byCell i.cells.size Step.mover (jumps.map (Step.of i maps guards h))

def checkSide (i : Instance) (maps : List (Array Nat)) (pulls : Option Pulls) (h : Heading) (side : Side)
    (seeds : List Nat) : Check Layer := do
  requireEach side.guards (checkGuard i)
  let layer := Layer.of (bit (Layout.of i).bits) (seeds.map (canonical (.of i) maps))
  require (layer.positions.all layer.has) "the checker has lost a position"
  let later := Steps.of i maps side.guards h i.jumps
  let first := match h, i.openings with
    | .forward, some openings => Steps.of i maps side.guards h openings
    | _, _ => later
  (Walker.of i maps pulls h side.guards).walk side.positions later side.layers 0 first layer

/-- The layer holds the position at this depth of every solution that is long enough. -/
def Layer.Holds (layer : Layer) (i : Instance) (maps : List (Array Nat)) (h : Heading) (depth : Nat) : Prop :=
  ∀ game, Solves i game → depth ≤ game.length → layer.has (canonical (.of i) maps (h.position i game depth))

variable {i : Instance} {maps : List (Array Nat)} {pulls : Option Pulls} {h : Heading} {guards : List Weights}
  {wanted : Bool} {layer next : Layer} {depth : Nat} {jumps game : List (Jump Nat)}
  (wf : i.WellFormed) (g : IsGroup i maps)
include wf g

private theorem not_yet_won (holds : layer.Holds i maps .forward depth) (s : Solves i game)
    (checked : ∀ x ∈ layer.positions,
      (Walker.of i maps pulls .forward guards).requireNoGoal ((Layout.of i).pegs x) = .ok ()) :
    game.length ≠ depth := by
  rintro rfl
  have checked := checked _ (Layer.mem_of_has (holds game s (Nat.le_refl _)))
  have ⟨other, s, length, same, _⟩ := g.canonical_solution wf s .forward game.length
  rw [← same, ← length, Heading.position, Heading.done, List.take_length] at checked
  have left := leaves_encode wf s.isGame (Heading.forward.waiting i)
  generalize (Layout.of i).pegs _ = pegs at left checked
  have := left.length
  have := (s.leaves wf).length
  have ⟨required, allowed, _, _⟩ := s.goal
  have stuck := s.stuck
  simp only [left.position, pegsOn_eq_true] at required allowed stuck
  simp [Walker.requireNoGoal, Walker.of] at checked
  clear same holds; grind

variable (stranding : checkStranding i wanted = .ok pulls)
include stranding

private theorem not_stranded (s : Solves i game) :
    ¬ (Walker.of i maps pulls h guards).strands (canonical (.of i) maps (h.position i game depth)) := by
  have ⟨other, s, _, same, _⟩ := g.canonical_solution wf s h depth
  have ⟨rest, whole⟩ := h.done_append other depth
  cases pulls with
  | none => exact Bool.false_ne_true
  | some pulls =>
    exact same ▸ Pulls.sound wf stranding (rest := rest) (by rwa [whole])
      (leaves_encode wf (s.isGame_done h depth) _) fun _ peg => (Layout.mem_pegs.1 peg).1

/-- The jumps include the one that any solution plays at this depth. -/
private def Offers (i : Instance) (h : Heading) (depth : Nat) (jumps : List (Jump Nat)) : Prop :=
  ∀ done j rest, Solves i (done ++ j :: rest) → (h = .forward → done.length = depth) → j ∈ jumps

private theorem holds_next (guarded : ∀ w ∈ guards, checkGuard i w = .ok ())
    (holds : layer.Holds i maps h depth) (offers : Offers i h depth jumps)
    (checked : ∀ x ∈ layer.positions,
      (Walker.of i maps pulls h guards).expand (.of i maps guards h jumps) next x = .ok ()) :
    next.Holds i maps h (depth + 1) := by
  intro game s more
  have checked := checked _ (Layer.mem_of_has (holds game s (by omega)))
  have ⟨other, s, length, same, alike⟩ := g.canonical_solution wf s h depth
  obtain ⟨done, j, rest, rfl, upTo, past, first⟩ := h.next_jump (show depth < other.length by omega)
  rw [← same, Heading.position, upTo] at checked
  simp only [Walker.expand, bind_ok, require_ok, exists_unit, List.all_eq_true] at checked
  have ⟨mover, isOpen⟩ := Step.isOpen_encode (maps := maps) (guards := guards) (h := h) wf s
  have covered := checked.2 _ mover _ <| mem_byCell.2
    ⟨(Layout.mem_pegs.1 mover).1, List.mem_map_of_mem (offers _ _ _ s first), rfl⟩
  have result := g.earliestChanged_eq (wf.jumps_lt j (s.isGame.allowed j (by simp)))
    fun _ => Step.testBit_play (maps := maps) (guards := guards) (h := h)
      (x := encode i (h.waiting i) (h.upTo done j))
  have unguarded := guards_sound wf guarded s
    (leaves_encode wf (upTo ▸ s.isGame_done h depth) (h.waiting i)) fun _ peg => (Layout.mem_pegs.1 peg).1
  have unstranded := not_stranded (h := h) (guards := guards) (depth := depth + 1) wf g stranding s
  rw [← alike]
  rw [Heading.position, past, ← Step.play_encode (maps := maps) (guards := guards) wf s, ← result]
    at unstranded ⊢
  simp only [Bool.or_eq_true, Bool.not_eq_true'] at covered
  rcases covered with closed | excused | listed | stranded
  · exact absurd (isOpen.symm.trans closed) (by simp)
  · exact absurd (unguarded.symm.trans excused) (by simp)
  · exact listed
  · exact absurd stranded unstranded

private theorem walk_sound {numbers sizes place last} (guarded : ∀ w ∈ guards, checkGuard i w = .ok ())
    (holds : layer.Holds i maps h depth) (offers : Offers i h depth jumps)
    (walked : (Walker.of i maps pulls h guards).walk numbers (.of i maps guards h i.jumps) sizes place
      (.of i maps guards h jumps) layer = .ok last) :
    last.Holds i maps h (depth + sizes.length) ∧
      (h = .forward → ∀ game, Solves i game → depth ≤ game.length → depth + sizes.length < game.length) := by
  induction sizes generalizing depth place jumps layer with
  | nil =>
    simp only [Walker.walk, bind_ok, requireEach_ok, pure_ok, exists_unit] at walked
    refine ⟨walked.2 ▸ holds, ?_⟩
    rintro rfl game s _
    have := not_yet_won wf g holds s walked.1
    simp; omega
  | cons size sizes ih =>
    simp only [Walker.walk, bind_ok, requireEach_ok, exists_unit] at walked
    obtain ⟨_, -, checked, walked⟩ := walked
    have ⟨last, longer⟩ := ih (holds_next wf g stranding guarded holds offers checked)
      (fun _ j _ s _ => s.isGame.allowed j (by simp)) walked
    rw [Nat.add_right_comm] at last longer
    refine ⟨last, ?_⟩
    rintro rfl game s _
    have := not_yet_won (pulls := pulls) (guards := guards) wf g holds s fun x listed =>
      have ⟨_, passed, _⟩ := bind_ok.1 (checked x listed); passed
    exact longer rfl game s (by omega)

theorem checkSide_ok {side seeds last} (checked : checkSide i maps pulls h side seeds = .ok last)
    (seeded : ∀ game, Solves i game → h.position i game 0 ∈ seeds) :
    last.Holds i maps h side.layers.length ∧
      (h = .forward → ∀ game, Solves i game → side.layers.length < game.length) := by
  simp only [checkSide, bind_ok, requireEach_ok, require_ok, exists_unit, List.all_eq_true] at checked
  obtain ⟨guarded, kept, walked⟩ := checked
  have sound {jumps} := walk_sound (jumps := jumps) (depth := 0) (numbers := side.positions) (place := 0)
    (sizes := side.layers) (last := last) wf g stranding guarded
    fun game s _ => kept _ (List.mem_map_of_mem (seeded game s))
  simp only [Nat.zero_add, Nat.zero_le, true_imp_iff] at sound
  split at walked
  next openings given =>
    refine sound (fun done j rest s first => ?_) walked
    simpa [List.eq_nil_of_length_eq_zero (first rfl)] using s.opens openings given
  next => exact sound (fun _ j _ s _ => s.isGame.allowed j (by simp)) walked

end Pegsat.Search
