import Pegsat.Checker
import Verify.Describe
import Verify.Read.File
/-! The command `pegsat-verify`, which runs the proved checker on a certificate file. -/
open Pegsat Verify

def usage : String := "Usage: pegsat-verify CERTIFICATE"

/-- A run that fails ends with an exit status and a message. -/
abbrev Run := EIO (UInt32 × String)

def attempt {α} (task : String) (action : IO α) : Run α :=
  action.toEIO fun error => (2, s!"error: cannot {task}: {error}")

/-- A reader that closes the pipe early still gets the exit status of the check. -/
def say (lines : List String) : Run Unit := attempt "write the output" do
  let out ← IO.getStdout
  try out.putStr ("\n".intercalate lines ++ "\n"); out.flush
  catch | .resourceVanished .. => pure () | error => throw error

def settle {α} (damage : Option String) : Check α → Run α
  | .ok value => pure value
  | .error (.rejected cause) => throw (1, s!"Rejected: {cause}{(damage.map (s!"; {·}")).getD ""}")
  | .error (.declined name) => throw (3, s!"Declined: this checker does not cover {name}")

def verify (path : String) : Run Unit := do
  let { certificate, damage } ← settle none (readFile (← attempt s!"read {path}" (IO.FS.readBinFile path)))
  say (describeProblem certificate.problem)
  settle damage (check certificate)
  say [s!"Verified: {describeStatement certificate.statement}"]

def main (arguments : List String) : IO UInt32 := do
  let run := match arguments with
    | [path] => verify path
    | _ => throw (2, usage)
  match ← run.toBaseIO with
  | .ok () => return 0
  | .error (status, message) => IO.eprintln message; return status
