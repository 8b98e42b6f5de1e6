import Pegsat.Instance
import Pegsat.Rule.Search.Bits
/-! The positions through which a solution passes, as a search writes them. -/
namespace Pegsat.Search

/-- What a search knows of a solution. Symmetries keep this, though not the arrivals and budgets. -/
structure Solves (i : Instance) (game : List (Jump Nat)) : Prop where
  isGame : IsGame (· ∈ i.jumps) (pegsOn i.start) game
  goal : i.goal.Has (after (pegsOn i.start) game)
  opens : ∀ jumps ∈ i.openings, ∃ j ∈ jumps, game.head? = some j
  waits : ∀ j ∈ i.postponed, Waits j game
  stuck : i.isStuck → ∀ j ∈ i.jumps, ¬ j.IsLegal (after (pegsOn i.start) game)

/-- The pegs after the jumps `done`, then a flag for each of the `waiting` jumps that none has met. -/
def encode (i : Instance) (waiting done : List (Jump Nat)) : Nat :=
  bitsOf id <| (List.range (i.cells.size + waiting.length)).filter fun c =>
    if c < i.cells.size then after (pegsOn i.start) done c
    else waiting[c - i.cells.size]?.any fun j => !done.any (·.meets j)

inductive Heading | forward | backward
  deriving DecidableEq

namespace Heading

def waiting (i : Instance) : Heading → List (Jump Nat)
  | forward => i.postponed
  | backward => []

/-- The jumps that lead to the game's position in the layer `depth`. -/
def done (game : List (Jump Nat)) (depth : Nat) : Heading → List (Jump Nat)
  | forward => game.take depth
  | backward => game.take (game.length - depth)

def position (h : Heading) (i : Instance) (game : List (Jump Nat)) (depth : Nat) : Nat :=
  encode i (h.waiting i) (h.done game depth)

/-- The jumps that lead to the position in which the search meets `j`, which is played after `done`. -/
def upTo (done : List (Jump Nat)) (j : Jump Nat) : Heading → List (Jump Nat)
  | forward => done
  | backward => done ++ [j]

/-- The same, for the position in which the search leaves `j` behind. -/
def past (done : List (Jump Nat)) (j : Jump Nat) : Heading → List (Jump Nat)
  | forward => done ++ [j]
  | backward => done

theorem done_append (h : Heading) (game depth) : ∃ rest, h.done game depth ++ rest = game := by
  cases h <;> exact ⟨_, List.take_append_drop ..⟩

theorem done_map (h : Heading) (f : Jump Nat → Jump Nat) (game : List (Jump Nat)) (depth) :
    h.done (game.map f) depth = (h.done game depth).map f := by
  cases h <;> simp [done]

theorem next_jump (h : Heading) {game : List (Jump Nat)} {depth} (more : depth < game.length) :
    ∃ done j rest, game = done ++ j :: rest ∧ h.done game depth = h.upTo done j ∧
      h.done game (depth + 1) = h.past done j ∧ (h = forward → done.length = depth) := by
  cases h
  · exact ⟨game.take depth, game[depth], game.drop (depth + 1), by simp, rfl, by simp [done, past],
      by simp; omega⟩
  · obtain ⟨k, sum⟩ : ∃ k, game.length - depth = k + 1 := ⟨game.length - depth - 1, by omega⟩
    exact ⟨game.take k, game[k], game.drop (k + 1), by simp, by simp [done, upTo, sum],
      by simp [done, past]; omega, by simp⟩

end Heading

variable {i : Instance} {game done rest waiting : List (Jump Nat)} {c : Nat}

theorem testBit_encode : (encode i waiting done).testBit c =
    if c < i.cells.size then after (pegsOn i.start) done c
    else waiting[c - i.cells.size]?.any fun j => !done.any (·.meets j) := by
  rw [Bool.eq_iff_iff]
  simp only [encode, testBit_bitsOf, id, exists_eq_right, decide_eq_true_eq, List.mem_filter,
    List.mem_range, and_iff_right_iff_imp]
  split
  · omega
  · intro set
    refine Decidable.by_contra fun _ => ?_
    simp [List.getElem?_eq_none (show waiting.length ≤ c - i.cells.size by omega)] at set

theorem peg_lt (wf : i.WellFormed) (h : IsGame (· ∈ i.jumps) (pegsOn i.start) done)
    (peg : after (pegsOn i.start) done c) : c < i.cells.size :=
  (h.map (region := (· < i.cells.size)) (images := fun _ => True) (isImage_pegsOn id wf.start_lt)
    (fun _ _ _ _ => id) fun j allowed =>
      ⟨wf.jumps_lt j allowed _ (by simp [Jump.cells]), trivial⟩).2.inside c peg

theorem testBit_encode_nil (wf : i.WellFormed) (h : IsGame (· ∈ i.jumps) (pegsOn i.start) done) :
    (encode i [] done).testBit c = after (pegsOn i.start) done c := by
  have := peg_lt (c := c) wf h
  rw [testBit_encode]; grind

theorem Solves.isGame_done (s : Solves i game) (h : Heading) (depth) :
    IsGame (· ∈ i.jumps) (pegsOn i.start) (h.done game depth) := by
  cases h <;> exact s.isGame.take _

theorem Solves.leaves (s : Solves i game) (wf : i.WellFormed) :
    Leaves i.start game (i.goal.pegs (after (pegsOn i.start) game)) :=
  have ⟨_, left⟩ := s.isGame.leaves wf.start_nodup
  left.congr (wf.goal_nodup.sublist (List.filter_sublist.append_left _)) s.goal.eq_pegsOn

/-- How the positions of an instance are stored. -/
structure Layout where
  cells : Nat
  /-- The cells and the flags. -/
  bits : Nat

def Layout.of (i : Instance) : Layout := ⟨i.cells.size, i.cells.size + i.postponed.length⟩

@[inline] def Layout.words (l : Layout) (x : Nat) : List Nat := wordsOf (l.bits / 63 + 1) x

@[inline] def Layout.pegs (l : Layout) (x : Nat) : List Nat := pegsInWords (l.words x) l.cells 0 []

theorem Layout.pegs_eq {x} :
    (Layout.of i).pegs x = ((List.range' 0 i.cells.size).filter x.testBit).reverse := by
  rw [Layout.pegs, Layout.words, pegsInWords_eq (peg := x.testBit) (by simp only [of]; omega) (by simp)]
  simp [of]

@[simp] theorem Layout.mem_pegs {x} : c ∈ (Layout.of i).pegs x ↔ c < i.cells.size ∧ x.testBit c := by
  simp [Layout.pegs_eq]

theorem leaves_encode (wf : i.WellFormed) (h : IsGame (· ∈ i.jumps) (pegsOn i.start) done) (waiting) :
    Leaves i.start done ((Layout.of i).pegs (encode i waiting done)) := by
  have ⟨_, left⟩ := h.leaves wf.start_nodup
  refine left.congr ?_ (funext fun c => ?_)
  · rw [Layout.pegs_eq, (List.reverse_perm _).nodup_iff]
    exact List.filter_sublist.nodup (List.nodup_range' 1)
  · have := peg_lt (c := c) wf h
    rw [Bool.eq_iff_iff, pegsOn_eq_true, Layout.mem_pegs, testBit_encode]; grind

/-- For each of the cells, the items that have it as their `key`. -/
def byCell {α : Type} (cells : Nat) (key : α → Nat) (items : List α) : Array (List α) :=
  items.foldl (fun table item => table.modify (key item) (item :: ·)) (.replicate cells [])

theorem mem_byCell {α : Type} {cells : Nat} {key : α → Nat} {items : List α} {item : α} :
    item ∈ (byCell cells key items).getD c [] ↔ c < cells ∧ item ∈ items ∧ key item = c := by
  suffices ∀ table : Array (List α),
      item ∈ (items.foldl (fun table item => table.modify (key item) (item :: ·)) table).getD c [] ↔
        item ∈ table.getD c [] ∨ c < table.size ∧ item ∈ items ∧ key item = c by
    rw [byCell, this]
    by_cases near : c < cells <;> simp [near]
  induction items with
  | nil => simp
  | cons a items ih =>
    intro table
    rw [List.foldl_cons, ih]
    by_cases near : c < table.size <;> by_cases same : key a = c <;> simp [near, same, Array.getElem_modify]
    all_goals clear ih; grind only

end Pegsat.Search
