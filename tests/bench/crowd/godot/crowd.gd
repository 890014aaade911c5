# The crowd as KinematicBody2D nodes on a TileMap.
# Usage: godot3-server --fixed-fps 60 KIND COUNT WARM_UP TICKS
extends Node2D

const MAP_LAYER = 1
const CROWD_LAYER = 2

var crowd = []
var warm_up: int
var ticks: int
var tick := 0
var began: int


func _ready():
	var arguments = Array(OS.get_cmdline_args())
	ticks = int(arguments.pop_back())
	warm_up = int(arguments.pop_back())
	var count = int(arguments.pop_back())
	add_map()
	add_crowd(load("res://%s.gd" % arguments.pop_back()), count)


func add_map():
	var square = RectangleShape2D.new()
	square.extents = Vector2(8, 8)
	var map = TileMap.new()
	map.cell_size = Vector2(16, 16)
	map.collision_layer = MAP_LAYER
	map.collision_mask = 0
	map.tile_set = TileSet.new()
	map.tile_set.create_tile(0)
	var texture = ImageTexture.new()
	texture.create(16, 16, Image.FORMAT_RGBA8)
	map.tile_set.tile_set_texture(0, texture)
	map.tile_set.tile_add_shape(0, square, Transform2D(0, Vector2(8, 8)))
	for y in 64:
		for x in 256:
			var k = x + 5 * (y / 8)
			var border = x == 0 or x == 255 or y == 0 or y == 63
			if border or (y % 8 == 7 and k % 32 < 24) or (y % 8 == 6 and k % 64 == 12):
				map.set_cell(x, y, 0)
	add_child(map)


func add_crowd(kind, count):
	var box = RectangleShape2D.new()
	box.extents = Vector2(6, 10)
	for i in count:
		var body = kind.new()
		var shape = CollisionShape2D.new()
		shape.shape = box
		body.add_child(shape)
		body.collision_layer = CROWD_LAYER
		body.collision_mask = MAP_LAYER
		body.position = Vector2(32 + 37 * i % 4000 + 6, 24 + 128 * (i % 8) + 10)
		body.facing = 1 if i / 8 % 2 == 0 else -1
		body.velocity = Vector2(60 * body.facing, 0)
		add_child(body)
		crowd.append(body)


# GDScript has no CPU clock of its own.
func cpu_nanoseconds() -> int:
	var file = File.new()
	file.open("/proc/thread-self/schedstat", File.READ)
	return int(file.get_line().split(" ")[0])


func _physics_process(_delta):
	if tick == warm_up:
		began = cpu_nanoseconds()
	elif tick == warm_up + ticks:
		var spent = cpu_nanoseconds() - began
		var feet = Vector2(0, 10)
		for body in crowd:
			feet += body.position / crowd.size()
		print("checksum %.1f,%.1f" % [feet.x, feet.y])
		print('{"whole":%d}' % spent)
		get_tree().quit()
	tick += 1
