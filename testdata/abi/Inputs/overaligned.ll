declare <4294967295 x i64> @f()
