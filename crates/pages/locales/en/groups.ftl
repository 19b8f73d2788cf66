refused-archived = This group is archived. The host can read it, or open it again.
refused-no-group = That group is no longer here. Reload the page.
refused-group-full = There is room for at most { $detail } people in one group. The host can remove some, or start another group.
join-own-device = This device is my own: keep me signed in
