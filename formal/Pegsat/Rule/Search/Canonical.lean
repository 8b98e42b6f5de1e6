import Pegsat.Rule.Search.Symmetry
/-! The canonical form of a position, which stands for all its images. -/
namespace Pegsat.Search

def images (maps : List (Array Nat)) (pegs : List Nat) : List Nat :=
  maps.map fun map => bitsOf (move map) pegs

/-- The words of 64 bits that the cells take, after the first. -/
@[inline] def Layout.higherWords (l : Layout) : Nat := (l.cells - 1) / 64

def canonical (l : Layout) (maps : List (Array Nat)) (x : Nat) : Nat :=
  if maps.isEmpty then x else earliest l.higherWords x (images maps (l.pegs x))

variable {i : Instance} {maps : List (Array Nat)} {game : List (Jump Nat)} {x : Nat}

theorem canonical_eq {l} : canonical l maps x = earliest l.higherWords x (images maps (l.pegs x)) := by
  cases maps <;> rfl

private def image (i : Instance) (f : Nat → Nat) (x : Nat) : Nat := bitsOf f ((Layout.of i).pegs x)

private theorem testBit_image {f d} :
    (image i f x).testBit d ↔ ∃ c, c < i.cells.size ∧ x.testBit c ∧ f c = d := by
  simp [image, and_assoc]

private theorem eq_of_testBit {x y : Nat} (h : ∀ c, x.testBit c ↔ y.testBit c) : x = y :=
  Nat.eq_of_testBit_eq fun c => Bool.eq_iff_iff.2 (h c)

private theorem mem_images (inside : ∀ c, x.testBit c → c < i.cells.size) {y} :
    y ∈ x :: images maps ((Layout.of i).pegs x) ↔ ∃ f ∈ group maps, image i f x = y := by
  have : image i id x = x := eq_of_testBit fun c => by simpa [testBit_image] using inside c
  have : x :: images maps ((Layout.of i).pegs x) = (group maps).map (image i · x) := by
    rw [group, List.map_cons, this, List.map_map]; rfl
  rw [this, List.mem_map]

private theorem canonical_image (g : IsGroup i maps) {f} (mem : f ∈ group maps)
    (inside : ∀ c, x.testBit c → c < i.cells.size) :
    canonical (.of i) maps (image i f x) = canonical (.of i) maps x := by
  have keeps := (g.keeps f mem).cells
  have twice {a b} (h : ∀ c < i.cells.size, b c = a (f c)) : image i a (image i f x) = image i b x :=
    eq_of_testBit fun d => by
      simp only [testBit_image]
      exact ⟨by grind, fun ⟨c, near, peg, _⟩ => ⟨f c, keeps c near, ⟨c, near, peg, rfl⟩, by grind⟩⟩
  rw [canonical_eq, canonical_eq]
  refine earliest_congr fun y => ?_
  rw [mem_images inside, mem_images (by simp only [testBit_image]; grind)]
  constructor
  · rintro ⟨a, a_mem, rfl⟩
    have ⟨b, b_mem, same⟩ := g.product f mem a a_mem
    exact ⟨b, b_mem, (twice same).symm⟩
  · rintro ⟨b, b_mem, rfl⟩
    have ⟨back, back_mem, undoes⟩ := g.inverse f mem
    have ⟨a, a_mem, same⟩ := g.product back back_mem b b_mem
    exact ⟨a, a_mem, twice fun c near => by rw [same _ (keeps c near), (undoes c near).1]⟩

/-- The canonical form of a solution's position lies on a solution that has the same canonical forms. -/
theorem IsGroup.canonical_solution (g : IsGroup i maps) (wf : i.WellFormed) (s : Solves i game)
    (h : Heading) (depth : Nat) : ∃ other, Solves i other ∧ other.length = game.length ∧
      h.position i other depth = canonical (.of i) maps (h.position i game depth) ∧
      ∀ d, canonical (.of i) maps (h.position i other d) = canonical (.of i) maps (h.position i game d) := by
  obtain rfl | unflagged := g.unflagged
  · exact ⟨game, s, rfl, rfl, fun _ => rfl⟩
  have bits {game} (s : Solves i game) d c :
      (h.position i game d).testBit c = after (pegsOn i.start) (h.done game d) c := by
    rw [Heading.position, show h.waiting i = [] by cases h <;> simp [Heading.waiting, unflagged]]
    exact testBit_encode_nil wf (s.isGame_done h d)
  have inside d c (peg : (h.position i game d).testBit c) := peg_lt wf (s.isGame_done h d) (bits s d c ▸ peg)
  have ⟨f, mem, least⟩ := (mem_images (maps := maps) (inside depth)).1
    (earliest_spec (Layout.of i).higherWords _ _).1
  have other := g.solves wf mem unflagged s
  have moved d : h.position i (game.map (·.map f)) d = image i f (h.position i game d) :=
    eq_of_testBit fun c => by
      have := (g.map_game wf mem (s.isGame_done h d)).2
      simp only [testBit_image, bits other, bits s, Heading.done_map, this.pegs]
      exact exists_congr fun c => ⟨fun both => ⟨this.inside c both.1, both⟩, (·.2)⟩
  exact ⟨_, other, List.length_map _, by rw [moved, least, canonical_eq],
    fun d => by rw [moved, canonical_image g mem (inside d)]⟩

/-- `earliest`, among the images after a change. -/
def earliestChanged (times : Nat) : (first : Nat) → (images changes : List Nat) → Nat
  | first, image :: images, change :: changes =>
    earliestChanged times (earlier times first (image ^^^ change)) images changes
  | first, _, _ => first

theorem IsGroup.earliestChanged_eq (g : IsGroup i maps) {cells y} (inside : ∀ c ∈ cells, c < i.cells.size)
    (changed : ∀ c < i.cells.size, y.testBit c = (x.testBit c ^^ decide (c ∈ cells))) :
    earliestChanged (Layout.of i).higherWords y (images maps ((Layout.of i).pegs x)) (images maps cells) =
      canonical (.of i) maps y := by
  have each map (mem : map ∈ maps) :
      image i (move map) x ^^^ bitsOf (move map) cells = image i (move map) y := by
    have injective := g.injective (List.mem_cons_of_mem _ (List.mem_map_of_mem mem))
    generalize move map = f at injective
    refine eq_of_testBit fun d => ?_
    have before := @testBit_image i x f d
    rw [Nat.testBit_xor, testBit_bitsOf, testBit_image]
    by_cases hit : ∃ c, c < i.cells.size ∧ f c = d
    · obtain ⟨c, near, rfl⟩ := hit
      have only a (h : a < i.cells.size) := injective a c h near
      have := changed c near
      clear injective changed; grind
    · clear injective changed; grind
  rw [canonical_eq]
  suffices ∀ first, earliestChanged (Layout.of i).higherWords first (images maps ((Layout.of i).pegs x))
    (images maps cells) = earliest (Layout.of i).higherWords first (images maps ((Layout.of i).pegs y)) from
    this y
  clear g
  induction maps with
  | nil => exact fun _ => rfl
  | cons map maps ih =>
    have ⟨head, others⟩ := List.forall_mem_cons.1 each
    exact fun first => (ih others _).trans (congrArg (fun x => earliest _ (earlier _ first x) _) head)

end Pegsat.Search
