/-! The result of a check, and the lemmas that take a successful one apart. -/
namespace Pegsat

inductive Failure
  /-- The certificate does not prove its statement. -/
  | rejected (cause : String)
  /-- It needs something that this checker does not cover. -/
  | declined (name : String)

abbrev Check := Except Failure

variable {α β : Type}

@[macro_inline] def require (holds : Bool) (cause : String) : Check Unit :=
  match holds with | true => .ok () | false => .error (.rejected cause)

@[macro_inline] def expect (value : Option α) (cause : String) : Check α :=
  match value with | some value => .ok value | none => .error (.rejected cause)

/-- Checks each item in turn, and stops at the first failure. -/
@[specialize] def requireEach (items : List α) (check : α → Check Unit) : Check Unit :=
  match items with
  | [] => .ok ()
  | item :: rest => check item >>= fun _ => requireEach rest check

@[simp] theorem require_ok {holds cause u} : require holds cause = .ok u ↔ holds = true := by
  cases holds <;> simp [require]

@[simp] theorem expect_ok {value : Option α} {cause a} :
    expect value cause = .ok a ↔ value = some a := by
  cases value <;> simp [expect]

@[simp] theorem bind_ok {x : Check α} {f : α → Check β} {b} :
    x >>= f = .ok b ↔ ∃ a, x = .ok a ∧ f a = .ok b := by
  cases x <;> simp [bind, Except.bind]

@[simp] theorem map_ok {x : Check α} {f : α → β} {b} :
    f <$> x = .ok b ↔ ∃ a, x = .ok a ∧ f a = b := by
  cases x <;> simp [Functor.map, Except.map]

@[simp] theorem pure_ok {a b : α} : (pure a : Check α) = .ok b ↔ a = b := by
  simp [pure, Except.pure]

@[simp] theorem throw_ok {e} {a : α} : (throw e : Check α) = .ok a ↔ False := by
  simp [throw, throwThe, MonadExceptOf.throw]

@[simp] theorem exists_unit {p : Unit → Prop} : (∃ u, p u) ↔ p () :=
  ⟨fun ⟨_, h⟩ => h, fun h => ⟨(), h⟩⟩

@[simp] theorem requireEach_ok {items : List α} {check u} :
    requireEach items check = .ok u ↔ ∀ item ∈ items, check item = .ok () := by
  induction items <;> simp_all [requireEach]

theorem foldlM_keeps {step : β → α → Check β} {items : List α} {first last} (holds : β → Prop)
    (h : items.foldlM step first = .ok last) (begin : holds first)
    (keeps : ∀ {now item next}, holds now → step now item = .ok next → holds next) : holds last := by
  induction items generalizing first with
  | nil => exact pure_ok.1 h ▸ begin
  | cons item items ih =>
    rw [List.foldlM_cons] at h
    have ⟨_, stepped, rest⟩ := bind_ok.1 h
    exact ih rest (keeps begin stepped)

end Pegsat
