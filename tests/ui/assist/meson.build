ui_tests += {
  'hints': files('test_hints.py'),
  'proofs': files('test_proofs.py'),
}
