# Overruled by the remembered tolerance.
raise SystemExit(1)
