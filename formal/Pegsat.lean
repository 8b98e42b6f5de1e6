import Pegsat.Checker
