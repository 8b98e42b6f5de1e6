import Pegsat.Rule.Refutation.Goal
import Pegsat.Rule.Refutation.Groups
import Pegsat.Rule.Refutation.Rounds
/-! One step of `sequential` and `parallel`, in which any jumps that share no cell may be played. -/
namespace Pegsat.Refutation

variable {W : Type}

/-- Whether a cell holds a peg after the step, given the firings that have this cell. -/
def nextPeg (cell : Nat) (before : Lit) (firings : List Firing) (meaning : W → Prop) : Build W Lit :=
  if firings.isEmpty then pure before else do
    let emptying := (firings.filter (·.1.target != cell)).map (·.2)
    let filling := (firings.filter (·.1.target == cell)).map (·.2)
    let now ← fresh meaning
    addEach emptying fun played => [-played, -now]
    addEach filling fun played => [-played, now]
    add (-before :: now :: emptying)
    add (before :: -now :: filling)
    atMostOne emptying
    atMostOne filling
    pure now

/-- The step's firings and the pegs after it. The last two arguments give their meanings. -/
def step (i : Instance) (pegs : Array Lit) (plays : W → Jump Nat → Prop) (leaves : W → Nat → Prop) :
    Build W (List Firing × Array Lit) := do
  let firings ← label (i.jumps.filter (Lit.no ∉ legality pegs ·)) fun j => do
    let played ← fresh (plays · j)
    addEach (legality pegs j) fun need => [-played, need]
    pure played
  let groups := byCell i.cells.size (·.1) firings
  let next ← tabulate i.cells.size fun c _ => nextPeg c (Lit.get pegs c) (groups.getD c []) (leaves · c)
  pure (firings, next)

variable {w : W} {a : Assignment} {i : Instance} {firings : List Firing} {round : List (Jump Nat)}
  {p : Position Nat} {pegs : Array Lit}

private theorem ensures_nextPeg {allows c before meaning} (isRound : IsRound round)
    (played : IsGame allows p round) (selects : Selects a firings fun j => j ∈ round ∧ decide (c ∈ j.cells))
    (old : Lit.holds a before = p c) (new : meaning w ↔ after p round c) :
    (nextPeg c before firings meaning).Ensures w a (·.holds a = after p round c) := by
  have untouched := after_of_untouched (p := p) (game := round) (c := c)
  unfold nextPeg; split
  next empty => exact old.trans (untouched fun j _ _ => by have := selects.all j; simp_all).symm
  have effect j (mem : j ∈ round) (touches : c ∈ j.cells) :
      p c = (j.target != c) ∧ after p round c = (j.target == c) := by
    have := isRound.effect played mem
    simp [Jump.cells, Jump.IsLegal] at this touches; grind
  have side (test : Jump Nat → Bool) := (selects.filter test).exclusive fun j k first second => by
    simp only [decide_eq_true_eq] at first second
    exact isRound.unique first.1.1 second.1.1 first.1.2 second.1.2
  have emptied := (selects.filter (·.target != c)).any
  have filled := (selects.filter (·.target == c)).any
  have few := side (·.target != c)
  have few' := side (·.target == c)
  simp only [ensures_bind, ensures_fresh, ensures_add, ensures_pure]
  generalize List.map (·.2) (firings.filter (·.1.target != c)) = emptying at *
  generalize List.map (·.2) (firings.filter (·.1.target == c)) = filling at *
  simp only [decide_eq_true_eq] at emptied filled
  replace emptied : (∃ l ∈ emptying, l.holds a) ↔ p c ∧ ¬ after p round c := by
    rw [emptied]; clear filled; grind
  replace filled : (∃ l ∈ filling, l.holds a) ↔ ¬ p c ∧ after p round c := by
    rw [filled]; clear emptied; grind
  clear effect untouched side
  intro now means
  refine ensures_addEach ?_ <| ensures_addEach ?_ ⟨?_, ?_, ensures_atMostOne few <| ensures_atMostOne few' ?_⟩
  iterate 4 simp; grind
  grind

theorem ensures_step {plays leaves} (wf : i.WellFormed) (isRound : IsRound round)
    (played : IsGame (· ∈ i.jumps) p round) (shows : Shows i a pegs p) (jumps : ∀ j, plays w j ↔ j ∈ round)
    (cells : ∀ c, leaves w c ↔ after p round c) :
    (step i pegs plays leaves).Ensures w a fun result =>
      Selects a result.1 (· ∈ round) ∧ Shows i a result.2 (after p round) := by
  have legal j (mem : j ∈ round) :=
    (shows.legality wf (played.allowed j mem)).2 (isRound.effect played mem).1.2
  simp only [step, ensures_bind, ensures_pure]
  refine ensures_label (fun j l => l.holds a ↔ j ∈ round) (fun j _ => ?_) fun firings listed means => ?_
  · simp only [ensures_bind, ensures_fresh, ensures_pure, jumps]
    exact fun l means => ensures_addEach (by have := legal j; simp; grind) means
  have selects : Selects a firings (· ∈ round) := by
    refine ⟨listed ▸ wf.jumps_nodup.filter _, means, fun j mem => listed ▸ ?_⟩
    exact List.mem_filter.2 ⟨played.allowed j mem, decide_eq_true fun no => nomatch legal j mem _ no⟩
  refine ensures_tabulate (fun c l => l.holds a = after p round c) (fun c lt _ _ => ?_)
    fun _ fits => ⟨selects, fun _ => fits.getD⟩
  rw [byCell_getD lt]
  exact ensures_nextPeg isRound played (selects.filter (c ∈ ·.cells)) (shows c lt) (cells c)

end Pegsat.Refutation
