import Audit
import Examples.Diamond41
import Examples.FrenchCentral
/-! Prints what the theorems rest on. -/

#print axioms Pegsat.check_sound
#print axioms Pegsat.Theorems.french_central
#print axioms Pegsat.Theorems.diamond41_e1_b6
#audit
