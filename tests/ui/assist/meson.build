ui_tests += {
  'faults': files('test_faults.py'),
  'hints': files('test_hints.py'),
  'proofs': files('test_proofs.py'),
}
