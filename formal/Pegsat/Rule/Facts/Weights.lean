import Pegsat.Mirror
import Pegsat.Rule.Pagoda
/-! The facts that rest on a pagoda. Of the start they need only a bound on its weight. -/
namespace Pegsat.Instance

def keepFinishes (i : Instance) (keep : Nat → Bool) : Instance :=
  { i with goal := { i.goal with optional := i.goal.optional.filter keep } }

def keepJumps (i : Instance) (keep : Jump Nat → Bool) : Instance := { i with jumps := i.jumps.filter keep }

def numberOf (i : Instance) (cell : Cell) : Check Nat :=
  expect (i.number? cell) s!"{Cell.name cell} is outside the instance"

def narrowByWeights (start : Weights → Int) (i : Instance) : Fact → Check Instance
  | .pagoda weights => do
    let slack ← i.slack weights (start weights)
    let i := { i with jumps := i.jumps.filter (·.cost weights.at ≤ slack) }
    pure (if i.goal.isOnePegAnywhere then i.keepFinishes (weights.at · ≤ start weights) else i)
  | .budget weights => do
    let slack ← i.slack weights (start weights)
    pure { i with budgets := i.budgets ++ [⟨weights, slack.toNat⟩] }
  | .arrivals cell most weights => do
    let slack ← i.slack weights (start weights)
    let target ← i.numberOf cell
    require (i.jumps.all fun j => j.target != target || slack < j.cost weights.at * (most + 1))
      s!"the pagoda allows over {most} landings on {Cell.name cell}"
    pure { i with arrivals := i.arrivals.modify target (min most) }
  | .colouring | .parity _ | .trees _ | .regions _ =>
    throw (.rejected "the facts `colouring`, `parity`, `trees` and `regions` need a fixed start")

variable {i narrowed : Instance} {q : Question} {game : List (Jump Cell)} {numbered : List (Jump Nat)}
  {start : Weights → Int} {fact : Fact}

theorem narrowByWeights_from (h : narrowByWeights start i fact = .ok narrowed) (pegs : List Nat) :
    narrowByWeights start { i with start := pegs } fact = .ok { narrowed with start := pegs } := by
  cases fact <;> simp only [narrowByWeights, bind_ok, pure_ok, throw_ok] at h ⊢
  case pagoda => obtain ⟨slack, pagoda, rfl⟩ := h; exact ⟨slack, pagoda, by split <;> rfl⟩
  case budget => obtain ⟨slack, pagoda, rfl⟩ := h; exact ⟨slack, pagoda, rfl⟩
  case arrivals =>
    obtain ⟨slack, pagoda, target, known, _, dear, rfl⟩ := h
    exact ⟨slack, pagoda, target, known, (), dear, rfl⟩

theorem Mirrors.keepFinishes {keep} (m : i.Mirrors q game numbered) (one : i.goal.isOnePegAnywhere)
    (kept : ∀ finish, Leaves i.start numbered [finish] → keep finish = true) :
    (i.keepFinishes keep).Mirrors q game numbered := by
  obtain ⟨wf, solved, ends⟩ := m
  have ⟨finish, _, pegs, position⟩ := solved.goal.one_peg one
  have kept := kept finish (pegs ▸ solved.leaves wf)
  have part := (List.filter_sublist (p := keep) (l := i.goal.optional)).append_left i.goal.required
  have same : (i.keepFinishes keep).goal.pegs (after (pegsOn i.start) numbered) =
      i.goal.pegs (after (pegsOn i.start) numbered) := by
    simp only [Instance.keepFinishes, Family.pegs, List.filter_filter, position]
    congr 2; funext c; simp +contextual [kept]
  refine ⟨{ wf with
      goal_nodup := wf.goal_nodup.sublist part, goal_lt := fun c h => wf.goal_lt c (part.subset h) },
    { solved with goal := ⟨solved.goal.required, fun c (peg : after (pegsOn i.start) numbered c) => ?_,
        same ▸ solved.goal.least, same ▸ solved.goal.most⟩ }, ends⟩
  obtain rfl : c = finish := by simpa [position] using peg
  exact .inr (List.mem_filter.2 ⟨‹_›, kept⟩)

theorem Mirrors.keepJumps {keep} (m : i.Mirrors q game numbered) (kept : ∀ j ∈ numbered, keep j = true) :
    (i.keepJumps keep).Mirrors q game numbered :=
  have wf := m.wellFormed
  ⟨{ wf with
      jumps_nodup := wf.jumps_nodup.sublist List.filter_sublist
      jumps_lt := fun j h => wf.jumps_lt j (List.mem_filter.1 h).1
      measures := fun kind lattice => ⟨(wf.measures kind lattice).self,
        fun j h => (wf.measures kind lattice).steps j (List.mem_filter.1 h).1⟩ },
    { m.solved with
      isGame := m.solved.isGame.mono fun j played allowed => List.mem_filter.2 ⟨allowed, kept j played⟩
      stuck := fun wanted j h => m.solved.stuck wanted j (List.mem_filter.1 h).1 },
    m.ends⟩

private theorem landings_cost {cost : Jump Nat → Int} {target} {price slack : Int} {game : List (Jump Nat)}
    (costs : ∀ j ∈ game, 0 ≤ cost j) (positive : 0 ≤ price)
    (dear : ∀ j ∈ game, j.target = target → slack < cost j * price) :
    (slack + 1) * game.countP (·.target == target) ≤ total cost game * price := by
  induction game with
  | nil => simp
  | cons j rest ih =>
    simp only [List.forall_mem_cons] at costs dear
    have := ih costs.2 dear.2
    have := Int.mul_nonneg costs.1 positive
    have dear := dear.1
    by_cases lands : j.target = target <;> simp [lands, Int.add_mul, Int.mul_add] at * <;> omega

theorem Mirrors.narrowByWeights (m : i.Mirrors q game numbered)
    (light : ∀ weights, total weights.at i.start ≤ start weights)
    (h : narrowByWeights start i fact = .ok narrowed) : narrowed.Mirrors q game numbered := by
  cases fact <;> simp only [Instance.narrowByWeights, bind_ok, require_ok, pure_ok, throw_ok, exists_unit] at h
  case pagoda weights =>
    obtain ⟨slack, pagoda, rfl⟩ := h
    have ⟨costs, within⟩ := m.solved.within_slack m.wellFormed (light _) pagoda
    have fewer := m.keepJumps (keep := (·.cost weights.at ≤ slack)) fun j played =>
      decide_eq_true (Int.le_trans (le_total costs played) within)
    split
    next one =>
      refine fewer.keepFinishes one fun finish left => ?_
      have fall := left.total weights.at
      have := total_nonneg costs
      have := light weights
      simp [Instance.keepJumps] at fall ⊢; omega
    next => exact fewer
  case budget weights =>
    obtain ⟨slack, pagoda, rfl⟩ := h
    have ⟨costs, within⟩ := m.solved.within_slack m.wellFormed (light _) pagoda
    exact ⟨{ m.wellFormed with }, { m.solved with
      budgets := List.forall_mem_append.2 ⟨m.solved.budgets, by simpa using ⟨costs, by omega⟩⟩ }, m.ends⟩
  case arrivals cell most weights =>
    obtain ⟨slack, pagoda, target, _, dear, rfl⟩ := h
    have ⟨costs, within⟩ := m.solved.within_slack m.wellFormed (light _) pagoda
    have few : numbered.countP (·.target == target) ≤ most := Decidable.by_contra fun many => by
      have := landings_cost (target := target) (price := most + 1) (slack := slack) costs (by omega)
        fun j played lands => by
          simpa [lands] using List.all_eq_true.1 dear j (m.solved.isGame.allowed j played)
      have := total_nonneg costs
      have := Int.mul_le_mul_of_nonneg_right (c := most + 1) within (by omega)
      have := @Int.mul_le_mul_of_nonneg_left (most + 1) (numbered.countP (·.target == target)) (slack + 1)
        (by omega) (by omega)
      rw [Int.add_mul] at this; omega
    refine ⟨{ m.wellFormed with }, { m.solved with arrivals := fun c lt => ?_ }, m.ends⟩
    have := m.solved.arrivals c lt
    simp only [Array.getD_eq_getD_getElem?, Array.getElem?_modify] at this ⊢
    split
    · subst target; cases known : i.arrivals[c]? <;> simp only [known, Option.map, Option.getD] at * <;> omega
    · exact this

end Pegsat.Instance
